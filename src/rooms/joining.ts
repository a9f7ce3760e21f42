// Deciding who comes in, who has which seat, and who is in charge.
import type { BotLevel } from "../engine/game.ts";
import { checkLevel } from "../games/bots.ts";
import type { Rules } from "../games/index.ts";
import { GAMES } from "../games/index.ts";
import { gameOf, resolveRules } from "../games/rules.ts";
import type { Circumstances } from "./command.ts";
import { type Fact, LOG_VERSION } from "./entry.ts";
import { borrowersOf, mayHoldConsole, mustLend } from "./lending.ts";
import { LIMITS, TAKE_OVER_AFTER_MS } from "./limits.ts";
import {
  areDeadPlaying,
  inPlay,
  isAlive,
  memberOf,
  memberWithKey,
  mustSteer,
  narratorOf,
  playerBehind,
  seatOf,
} from "./members.ts";
import { botNames, checkName, freeName } from "./names.ts";
import { refuse } from "./refusals.ts";
import { DEFAULT_SETTINGS, type Member, type MemberId, type Room, type Settings } from "./room.ts";

const DEFAULT_LEVEL: BotLevel = "sharp";

export interface Founding {
  readonly rules?: unknown;
  readonly name?: unknown;
  readonly settings?: Partial<Settings>;
}

const isGiven = (name: unknown): boolean => name !== undefined && name !== null;

export function found(code: string, key: string, founding: Founding, tempo: number): Fact[] {
  const rules: Rules = resolveRules(founding.rules ?? {}).rules;
  const settings = checkSettings(DEFAULT_SETTINGS, founding.settings ?? {});
  const name = isGiven(founding.name) ? checkName(founding.name) : null;
  return [
    { type: "opened", version: LOG_VERSION, code, rules, settings, tempo },
    { type: "joined", name, key, host: true },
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
export function join(room: Room, key: string, name: unknown): Fact[] {
  if (memberWithKey(room, key)) return [];
  if (room.settings.locked) throw refuse("room-locked");
  mustHaveSpace(room, 1);
  return [{ type: "joined", name: isGiven(name) ? freeName(room, name) : null, key }];
}

export function mustHaveSpace(room: Room, newcomers: number): void {
  if (room.members.length + newcomers > LIMITS.members) throw refuse("room-full");
}

export function addBots(room: Room, count: number, level: unknown = DEFAULT_LEVEL): Fact[] {
  const bot = checkLevel(level);
  mustHaveSpace(room, count);
  return botNames(room, count).map((name) => ({ type: "joined", name, bot }));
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
  // They will sit side by side.
  const order = room.members.flatMap(({ id }) => (id === phone ? [id, member] : [id]));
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
  { now, hostAwaySince }: Circumstances,
): Fact[] {
  if (member.name === null) throw refuse("needs-a-name");
  const isOverdue =
    hostAwaySince !== null && now - hostAwaySince >= TAKE_OVER_AFTER_MS * room.tempo;
  if (!isOverdue) throw refuse("host-is-here");
  return [{ type: "took-over", member: member.id }];
}

export function appointNarrator(room: Room, id: MemberId | null): Fact[] {
  if (id !== null) {
    if (!mayHoldConsole(room, withDevice(room, id))) throw refuse("narrator-shares");
    if (!gameOf(room.rules).narratable) throw refuse("no-narrator-here");
    const sitting = inPlay(room);
    const seat = seatOf(room, id);
    const isPlaying =
      sitting && seat !== null && (isAlive(sitting, seat) || areDeadPlaying(sitting));
    if (isPlaying) throw refuse("narrator-is-playing");
  }
  return [{ type: "narrator-set", member: id }];
}

export function handOver(room: Room, fromId: MemberId, toId: MemberId | "bot"): Fact[] {
  const from = memberOf(room, fromId);
  const sitting = inPlay(room);
  const seat = sitting && seatOf(room, fromId);
  if (toId === "bot") {
    if (seat === null) throw refuse("no-seat-to-give");
    return [...addBots(room, 1), { type: "seat-given", from: fromId, to: room.nextMember }];
  }
  const to = withDevice(room, toId);
  // Only a member's own new device can take their place when they have no seat.
  const isNewDevice = to.name === null && from.name !== null;
  if (toId === fromId || (seat === null && !isNewDevice)) throw refuse("no-seat-to-give");
  const seen = sitting?.insiders[toId];
  const holdsSeat = [to, ...borrowersOf(room, toId)].some(({ id }) => seatOf(room, id) !== null);
  const isBusy = holdsSeat || narratorOf(room) === toId;
  if (isBusy || (seen !== undefined && seen !== seat)) throw refuse("knows-too-much");
  // One who left may have come back since, and the heir would then share their name.
  const old = playerBehind(room, from);
  if (isNewDevice && old.gone) freeName(room, old.name, old.id);
  return [{ type: "seat-given", from: fromId, to: toId }];
}
