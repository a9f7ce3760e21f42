// How the facts about members change a room.
import type { Fact } from "./entry.ts";
import { borrowersOf } from "./lending.ts";
import { inPlay, memberOf, playerBehind, seatOf } from "./members.ts";
import { announce } from "./notices.ts";
import { withoutRegrouping } from "./pace.ts";
import type { Member, MemberId, Room } from "./room.ts";

export function admit(room: Room, joined: Fact & { type: "joined" }): Room {
  const { name, key, device, screen, bot, host } = joined;
  const member: Member = {
    id: room.nextMember,
    name,
    key: key ?? null,
    device: device ?? null,
    screen: screen ?? false,
    borrows: null,
    bot: bot ?? null,
    host: host ?? false,
    sitsOut: false,
    gone: false,
    asksFor: null,
  };
  const founder = room.founder ?? member.key;
  return { ...room, members: [...room.members, member], nextMember: member.id + 1, founder };
}

export function changeMember(room: Room, id: MemberId, changes: Partial<Member>): Room {
  const changed = change(room, id, changes);
  const isNewcomer = room.isSeated && changes.name && memberOf(room, id).name === null;
  if (!isNewcomer) return changed;
  // A spectator who takes a name sits after all whom the host has seated.
  const others = changed.members.filter((member) => member.id !== id);
  return { ...changed, members: [...others, memberOf(changed, id)] };
}

function change(room: Room, id: MemberId, changes: Partial<Member>): Room {
  const members = room.members.map((each) => (each.id === id ? { ...each, ...changes } : each));
  return { ...room, members };
}

export function drop(room: Room, id: MemberId): Room {
  const { [id]: _, ...receipts } = room.receipts;
  const members = room.members
    .filter((member) => member.id !== id)
    .map((member) => (member.asksFor === id ? { ...member, asksFor: null } : member));
  const seatCall = room.seatCall?.filter((other) => other !== id) ?? null;
  const { [id]: _seat, ...insiders } = room.sitting?.insiders ?? {};
  const sitting = room.sitting && { ...room.sitting, insiders };
  return { ...room, members, receipts, seatCall, sitting };
}

export function cameBack(room: Room, id: MemberId): Room {
  return { ...room, absentHosts: room.absentHosts.filter((other) => other !== id) };
}

export function setPhone(room: Room, id: MemberId, phone: MemberId | null, now: number): Room {
  const { name } = memberOf(room, id);
  // One who is found a phone has come, though not on their own.
  const next = change(cameBack(room, id), id, { borrows: phone });
  if (phone === null) return announce(next, { type: "lending-ended", name }, now);
  const lent = notAwaiting(next, id, now);
  return announce(lent, { type: "lent", name, by: memberOf(room, phone).name }, now);
}

/** Moves everyone who borrows one phone to another, or leaves them with none. */
function movePhone(room: Room, from: MemberId, to: MemberId | null): Room {
  return borrowersOf(room, from).reduce((next, { id }) => change(next, id, { borrows: to }), room);
}

/** The room no longer waits for this member to say that they have changed seats. */
function notAwaiting(room: Room, id: MemberId, now: number): Room {
  const { sitting } = room;
  const seat = seatOf(room, id);
  if (seat === null || !sitting) return room;
  return { ...room, sitting: { ...sitting, pace: withoutRegrouping(sitting.pace, seat, now) } };
}

/** A seat outlasts its member's leaving, for the host to skip, remove or give away. */
export function dismiss(room: Room, id: MemberId, how: "left" | "kicked", now: number): Room {
  const { name, key } = memberOf(room, id);
  let next = movePhone(room.narrator === id ? { ...room, narrator: null } : room, id, null);
  if (next.sitting?.narrator === id) {
    next = { ...next, sitting: { ...next.sitting, narrator: null } };
  }
  if (name !== null && key !== null) next = announce(next, { type: how, name }, now);
  if (seatOf(room, id) === null) return drop(next, id);
  const gone = { gone: true, key: null, borrows: null, host: false, asksFor: null };
  return change(notAwaiting(next, id, now), id, gone);
}

export function makeHost(room: Room, id: MemberId, alone: boolean, now: number): Room {
  const members = room.members.map((member) => ({
    ...member,
    host: member.id === id || (member.host && !alone),
  }));
  return announce({ ...room, members }, { type: "hosting", name: memberOf(room, id).name }, now);
}

/** One who is handed the console in mid-game has it for that match alone, and plays the next. */
export function setNarrator(room: Room, id: MemberId | null, now: number): Room {
  const playing = inPlay(room);
  // A player who could undo their own death would play on knowing every role.
  const keepsUndo = id !== null && (id === playing?.narrator || seatOf(room, id) === null);
  const next: Room = playing
    ? {
        ...room,
        narrator: id === room.narrator ? id : null,
        sitting: {
          ...playing,
          narrator: id,
          wasNarrated: playing.wasNarrated || id !== null,
          insiders: id === null ? playing.insiders : { ...playing.insiders, [id]: "narrator" },
          undoPoints: keepsUndo ? playing.undoPoints : null,
        },
      }
    : { ...room, narrator: id };
  if (id === null) return announce(next, { type: "narrating-ended" }, now);
  return announce(next, { type: "narrating", name: memberOf(room, id).name }, now);
}

/** A nameless device becomes the member; anyone else stands in for them for this match. */
export function giveSeat(room: Room, fromId: MemberId, toId: MemberId, now: number): Room {
  const from = memberOf(room, fromId);
  const to = memberOf(room, toId);
  const seat = seatOf(room, fromId);
  const name = (seat !== null && room.sitting?.match.opening.players[seat]) || from.name;
  const seated = reseat(room, fromId, toId, now);
  if (to.name === null) {
    const old = playerBehind(room, from);
    const rest = old.id === fromId ? seated : drop(seated, fromId);
    return announce(succeed(rest, old, to), { type: "moved-device", name }, now);
  }
  const rest = change(from.gone ? drop(seated, fromId) : seated, toId, {
    asksFor: null,
    gone: to.bot !== null,
  });
  if (to.bot) return announce(rest, { type: "bot-stands-in", name }, now);
  return announce(rest, { type: "stands-in", name, by: to.name }, now);
}

function reseat(room: Room, from: MemberId, to: MemberId, now: number): Room {
  const seat = seatOf(room, from);
  if (seat === null || !room.sitting) return room;
  const { seats, insiders, pace } = room.sitting;
  const sitting = {
    ...room.sitting,
    seats: seats.map((member) => (member === from ? to : member)),
    insiders: { ...insiders, [to]: seat },
    pace: withoutRegrouping(pace, seat, now),
  };
  return { ...room, sitting };
}

/** The heir takes the old member's name, place and duties, and the old token dies. */
function succeed(room: Room, old: Member, heir: Member): Room {
  const merged: Member = {
    ...heir,
    name: old.name,
    // One who sat out only for being away is back.
    sitsOut: old.sitsOut === true,
    host: heir.host || old.host,
    asksFor: null,
  };
  const members = room.members
    .filter((member) => member.id !== heir.id)
    .map((member) => (member.id === old.id ? merged : member));
  const passOn = <Id>(id: Id): Id | MemberId => (id === old.id ? heir.id : id);
  const seen = room.sitting?.insiders[old.id];
  const sitting = room.sitting && {
    ...room.sitting,
    narrator: passOn(room.sitting.narrator),
    owners: room.sitting.owners.map(passOn),
    insiders: { ...room.sitting.insiders, ...(seen !== undefined && { [heir.id]: seen }) },
  };
  const seatCall = room.seatCall?.filter((id) => id !== heir.id).map(passOn) ?? null;
  const next = { ...room, members, narrator: passOn(room.narrator), seatCall, sitting };
  return drop(movePhone(next, old.id, heir.id), old.id);
}
