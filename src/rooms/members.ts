// Questions about who is who in a room.
import type { Seat, Viewer } from "../engine/game.ts";
import { at } from "../engine/plain.ts";
import { refuse } from "./refusals.ts";
import type { Member, MemberId, Room, Sitting } from "./room.ts";

export function memberOf(room: Room, id: MemberId): Member {
  const member = room.members.find((each) => each.id === id);
  if (!member) throw refuse("no-such-member");
  return member;
}

export function memberWithKey(room: Room, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

/** A shared screen, unless somebody has sat down at it to take a name or ask for a seat. */
export function isScreen({ screen, name, asksFor }: Member): boolean {
  return screen && name === null && asksFor === null;
}

export function memberAt(room: Room, sitting: Sitting, seat: Seat): Member {
  return memberOf(room, at(sitting.seats, seat));
}

export function seatOf({ sitting }: Room, id: MemberId): Seat | null {
  const seat = sitting?.seats.indexOf(id) ?? -1;
  return seat < 0 ? null : seat;
}

/**
 * Whom a nameless device becomes in a member's place. For a bot that stands in, that is the player
 * whose seat it holds; if they have left, only their name remains.
 */
export function playerBehind(room: Room, member: Member): Member {
  const { sitting } = room;
  const seat = seatOf(room, member.id);
  if (!member.bot || !member.gone || !sitting || seat === null) return member;
  const name = at(sitting.match.opening.players, seat);
  const isOwner = (each: Member): boolean =>
    each.name === name && sitting.insiders[each.id] === seat;
  return room.members.find(isOwner) ?? { ...member, name };
}

/** The sitting, unless its match is over. */
export function inPlay({ sitting }: Room): Sitting | null {
  return sitting && !sitting.match.game.result(sitting.match.state) ? sitting : null;
}

export function narratorOf(room: Room): MemberId | null {
  return room.sitting ? room.sitting.narrator : room.narrator;
}

export function viewerOf(room: Room, id: MemberId): Viewer {
  return room.sitting?.narrator === id ? "narrator" : seatOf(room, id);
}

export function isAlive({ match }: Sitting, seat: Seat): boolean {
  return at(match.game.scene(match.state, null).players, seat).alive;
}

/** Whether a member is alive in a match that is still being played. */
export function isLiving(room: Room, id: MemberId): boolean {
  const sitting = inPlay(room);
  const seat = seatOf(room, id);
  return sitting !== null && seat !== null && isAlive(sitting, seat);
}

/** Whether the dead are taking turns, such as a last shot, and so must not yet learn a secret. */
export function areDeadPlaying(sitting: Sitting): boolean {
  const { game, state } = sitting.match;
  return game.clocks(state).some(({ seats }) => seats.some((seat) => !isAlive(sitting, seat)));
}

/** The seat of the one person, if every other seat was dealt to a bot. */
export function learnerOf({ seats, bots }: Sitting): Seat | null {
  if (bots.length !== seats.length - 1) return null;
  return seats.findIndex((_, seat) => !bots.includes(seat));
}

/** Those who would be dealt in now, in the order of their seats. */
export function playersOf(room: Room): Member[] {
  return room.members.filter(
    ({ id, name, sitsOut, gone }) => name !== null && !sitsOut && !gone && id !== room.narrator,
  );
}

export function mustHost(member: Member): void {
  if (!member.host) throw refuse("host-only");
}

/** The host and the narrator can both pause, skip and end a match. */
export function maySteer(room: Room, member: Member): boolean {
  return member.host || narratorOf(room) === member.id;
}

export function mustSteer(room: Room, member: Member): void {
  if (!maySteer(room, member)) throw refuse("host-only");
}

export function mustBeInPlay(room: Room): Sitting {
  const sitting = inPlay(room);
  if (!sitting) throw refuse("nothing-in-play");
  return sitting;
}
