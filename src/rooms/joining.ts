// Deciding who comes in, who has which seat, and who is in charge.

import type { BotLevel } from "../engine/game.ts";
import { checkLevel } from "../games/bots.ts";
import type { Rules } from "../games/index.ts";
import { GAMES } from "../games/index.ts";
import { gameOf, resolveRules } from "../games/rules.ts";
import { type Caller, mustBeAdmitted } from "./admission.ts";
import type { BotNaming, Circumstances } from "./command.ts";
import { type Fact, LOG_VERSION } from "./entry.ts";
import { freeName, mustBeUnused, namesForBots } from "./free-names.ts";
import { borrowersOf, mayHoldConsole, mustLend } from "./lending.ts";
import { LIMITS, TAKE_OVER_AFTER_MS } from "./limits.ts";
import {
  inPlay,
  isScreen,
  memberOf,
  memberWithKey,
  mustSteer,
  narratorOf,
  playerBehind,
  seatOf,
} from "./members.ts";
import { checkName } from "./names.ts";
import { refuse } from "./refusals.ts";
import { DEFAULT_SETTINGS, type Member, type MemberId, type Room, type Settings } from "./room.ts";
import { isStillPlaying, knowsTooMuch } from "./secrets.ts";

const DEFAULT_LEVEL: BotLevel = "sharp";

export interface Founding {
  readonly rules?: unknown;
  readonly name?: unknown;
  readonly settings?: Partial<Settings>;
}

const isGiven = (name: unknown): boolean => name !== undefined && name !== null;

function marksOf({ device, screen }: Caller): { device?: string; screen?: true } {
  return { ...(device !== undefined && { device }), ...(screen && { screen }) };
}

export function found(
  code: string,
  key: string,
  founding: Founding & Caller,
  tempo: number,
): Fact[] {
  const rules: Rules = resolveRules(founding.rules ?? {}).rules;
  const settings = checkSettings(DEFAULT_SETTINGS, founding.settings ?? {});
  const name = isGiven(founding.name) ? checkName(founding.name) : null;
  return [
    { type: "opened", version: LOG_VERSION, code, rules, settings, tempo },
    { type: "joined", name, key, host: true, ...marksOf(founding) },
  ];
}

/** Timers of any game are kept, so that they are still set when the room comes back to it. */
export function checkSettings(before: Settings, changes: Partial<Settings>): Settings {
  const isTimed = (phase: string): boolean =>
    GAMES.some((game) => game.timedPhases.includes(phase));
  if (!Object.keys(changes.timers ?? {}).every(isTimed)) throw refuse("no-such-timer");
  return { ...before, ...changes };
}

/** A join that is sent again finds its own token, and changes nothing. */
export function join(
  room: Room,
  key: string,
  input: unknown,
  caller: Caller & { readonly mayLookAlike?: boolean | undefined } = {},
): Fact[] {
  if (memberWithKey(room, key)) return [];
  mustBeAdmitted(room, caller);
  mustHaveSpace(room, 1);
  const joined = { type: "joined", key, ...marksOf(caller) } as const;
  if (!isGiven(input)) return [{ ...joined, name: null }];
  if (!caller.mayLookAlike) return [{ ...joined, name: freeName(room, input) }];
  const name = checkName(input);
  mustBeUnused(room, name);
  return [{ ...joined, name }];
}

export function mustHaveSpace(room: Room, newcomers: number): void {
  if (room.members.length + newcomers > LIMITS.members) throw refuse("room-full");
}

export function addBots(
  room: Room,
  count: number,
  { level = DEFAULT_LEVEL, botNames }: BotNaming & { readonly level?: unknown },
): Fact[] {
  const bot = checkLevel(level);
  mustHaveSpace(room, count);
  return namesForBots(room, count, botNames).map((name) => ({ type: "joined", name, bot }));
}

/** A guest may bring a friend on their own phone, wherever that friend could have joined. */
export function addPlayer(
  room: Room,
  by: Member,
  name: unknown,
  phone: MemberId | undefined,
): Fact[] {
  if (phone !== by.id) mustSteer(room, by);
  else if (room.settings.locked && !by.host) throw refuse("room-locked");
  mustHaveSpace(room, 1);
  const joined: Fact = { type: "joined", name: freeName(room, name) };
  if (phone === undefined) return [joined];
  mustLend(room, phone, 1);
  const member = room.nextMember;
  // Those on one phone sit side by side, in the order in which they were added.
  const ids = room.members.map(({ id }) => id);
  const from = ids.indexOf(phone) + 1;
  const sharing = room.members.slice(from).findIndex(({ borrows }) => borrows !== phone);
  const order = ids.toSpliced(sharing < 0 ? ids.length : from + sharing, 0, member);
  const seating: Fact[] = room.seatCall ? [] : [{ type: "seating-set", order }];
  return [joined, { type: "lent", member, phone }, ...seating];
}

/** A screen or a spectator takes a name to be dealt in, or a player changes or gives up theirs. */
export function rename(room: Room, member: Member, input: unknown): Fact[] {
  if (inPlay(room) && seatOf(room, member.id) !== null) throw refuse("match-in-play");
  const name = isGiven(input) ? freeName(room, input, member.id) : null;
  // A device with no name is a screen, which anyone may be looking at.
  const isShared = member.borrows !== null || borrowersOf(room, member.id).length > 0;
  if (name === null && isShared) throw refuse("needs-a-name");
  return [{ type: "member-changed", member: member.id, changes: { name, asksFor: null } }];
}

export function withDevice(room: Room, id: MemberId): Member {
  const member = memberOf(room, id);
  if (member.key === null) throw refuse("needs-a-device");
  return member;
}

export function takeOver(
  room: Room,
  member: Member,
  { now, hostAwaySince, connected }: Circumstances,
): Fact[] {
  // A new phone that asks for a seat may answer itself, if no person is left to ask.
  const isDeserted = !room.members.some(({ id, name }) => name !== null && connected?.has(id));
  // During a match only the host's seat can be had so, since only the host is known to be long away.
  const isToBeHad = ({ id, host }: Member): boolean =>
    id === member.asksFor && (host || !inPlay(room));
  const mayAnswer = member.name === null && isDeserted && room.members.some(isToBeHad);
  const wanted = mayAnswer ? member.asksFor : null;
  if (member.name === null && wanted === null) throw refuse("needs-a-name");
  const isOverdue =
    hostAwaySince !== null && now - hostAwaySince >= TAKE_OVER_AFTER_MS * room.tempo;
  if (!isOverdue) throw refuse("host-is-here");
  const seating = wanted === null ? [] : handOver(room, holderFor(room, wanted), member.id);
  return [...seating, { type: "took-over", member: member.id }];
}

/** A member, or the bot that stands in for them. */
function holderFor(room: Room, id: MemberId): MemberId {
  const standIn = room.members.find((other) => other.bot && playerBehind(room, other).id === id);
  return inPlay(room) && standIn ? standIn.id : id;
}

export function appointNarrator(room: Room, by: Member, id: MemberId | null): Fact[] {
  if (id !== null) {
    const narrator = withDevice(room, id);
    // Only whoever is at a shared screen can tell that the room cannot see it.
    if (isScreen(narrator) && narrator !== by) throw refuse("is-a-screen");
    if (!mayHoldConsole(room, narrator)) throw refuse("narrator-shares");
    if (!gameOf(room.rules).narratable) throw refuse("no-narrator-here");
    if (isStillPlaying(room, narrator)) throw refuse("narrator-is-playing");
  }
  return [{ type: "narrator-set", member: id }];
}

export function handOver(
  room: Room,
  fromId: MemberId,
  toId: MemberId | "bot",
  naming: BotNaming = {},
): Fact[] {
  const from = memberOf(room, fromId);
  const sitting = inPlay(room);
  const seat = sitting && seatOf(room, fromId);
  if (toId === "bot") {
    if (seat === null) throw refuse("no-seat-to-give");
    return [...addBots(room, 1, naming), { type: "seat-given", from: fromId, to: room.nextMember }];
  }
  const to = withDevice(room, toId);
  if (isScreen(to)) throw refuse("is-a-screen");
  // Only a member's own new device can take their place when they have no seat.
  const isNewDevice = to.name === null && from.name !== null;
  if (toId === fromId || (seat === null && !isNewDevice)) throw refuse("no-seat-to-give");
  const holdsSeat = [to, ...borrowersOf(room, toId)].some(({ id }) => seatOf(room, id) !== null);
  const isBusy = holdsSeat || narratorOf(room) === toId;
  if (isBusy || (seat !== null && knowsTooMuch(room, to, seat))) throw refuse("knows-too-much");
  if (narratorOf(room) === fromId && isStillPlaying(room, to)) throw refuse("narrator-is-playing");
  // One who left may have come back since, and the heir would then share their name.
  const old = playerBehind(room, from);
  if (isNewDevice && old.gone) mustBeUnused(room, old.name ?? "", old.id);
  return [{ type: "seat-given", from: fromId, to: toId }];
}
