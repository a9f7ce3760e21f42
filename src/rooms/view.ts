// What members are shown of a room. Times are the server's, in milliseconds.
import type { BaseScene, BotLevel, Channels, Seat } from "../engine/game.ts";
import { at } from "../engine/plain.ts";
import type { Rules } from "../games/index.ts";
import { gameOf } from "../games/rules.ts";
import { channelsOf } from "./chat.ts";
import { TAKE_OVER_AFTER_MS } from "./limits.ts";
import { type Lineup, lineupOf } from "./lineup.ts";
import { isScreen, narratorOf, seatOf } from "./members.ts";
import { deadlineOf } from "./pace.ts";
import { winsOf } from "./past.ts";
import { returnLegIn } from "./return-leg.ts";
import type { Member, MemberId, Notice, Room, Settings, Sitting, Skip, TimedBeat } from "./room.ts";

export interface MemberView {
  readonly id: MemberId;
  /** Null for a screen or a spectator. */
  readonly name: string | null;
  readonly bot: BotLevel | null;
  readonly host: boolean;
  /** A shared screen, which is never given a secret. */
  readonly screen: boolean;
  /** False for a bot, a player with no phone, and one who has left. */
  readonly hasDevice: boolean;
  /** The member whose phone they use. */
  readonly borrows: MemberId | null;
  readonly connected: boolean;
  readonly sitsOut: boolean;
  /** They sit out only until they are next connected. */
  readonly untilBack?: true;
  /** They have left, and their seat waits for the host. */
  readonly left: boolean;
  /** A bot that was removed, or stands in: it plays on, and goes when this match does. */
  readonly leaving: boolean;
  readonly seat: Seat | null;
  /** The member whose place they have asked the host for. */
  readonly asksFor: MemberId | null;
  /** Those of their name in the standings. */
  readonly wins: number;
}

/** One table's open step. */
export interface ClockView {
  /** What to hand to `skip`. */
  readonly step: string;
  readonly phase: string;
  readonly seats: readonly Seat[];
  readonly skippable: boolean;
  /** Null for a step with no timer. */
  readonly totalMs: number | null;
  /** A running timer has `endsAt`, which allows for any beat; a stopped one has `leftMs`. */
  readonly endsAt: number | null;
  readonly leftMs: number | null;
}

/** The same for every member, and so wholly public. */
export interface RoomView {
  readonly code: string;
  readonly rules: Rules;
  readonly settings: Settings;
  /** What tonight's game allows of the settings. */
  readonly timedPhases: readonly string[];
  readonly narratable: boolean;
  /** The timed phases that tonight's rules can come to, and so the timers worth offering. */
  readonly reachedPhases: readonly string[];
  /** Clockwise round the table. */
  readonly members: readonly MemberView[];
  /** The removed members whose devices may not join again. */
  readonly keptOut: readonly Pick<MemberView, "id" | "name">[];
  /** While players tap their phones in turn to set that order: those who have. */
  readonly seatCall: readonly MemberId[] | null;
  /** Who narrates the present match, even once it is over, or in the lobby the next. */
  readonly narrator: MemberId | null;
  /** Who will narrate the next match. Null, in both, is Parlour itself. */
  readonly nextNarrator: MemberId | null;
  /** The next deal, as it would be now. */
  readonly table: Lineup;
  /** Every screen is explaining the game that is about to be dealt. */
  readonly briefing: boolean;
  /** How many matches have been dealt, the present one included. */
  readonly matches: number;
  /** Whether the match that has just ended can be played again with the sides swapped. */
  readonly hasReturnLeg: boolean;
  /** During and after a return leg: the first leg's last public view, without moves or events. */
  readonly firstLeg: BaseScene | null;
  /** Goes up at each deal and undo. */
  readonly era: number;
  /** The latest beats, in order. Each is on while the time is before its `endsAt`. */
  readonly beats: readonly TimedBeat[];
  /** The players who have yet to say `regrouped`. */
  readonly regrouping: readonly Seat[];
  readonly paused: boolean;
  /** The bots are finishing the match at once, after `playOut`. */
  readonly isPlayingOut: boolean;
  readonly clocks: readonly ClockView[];
  /** A skip that the host has announced, and when it will happen. */
  readonly skip: Skip | null;
  readonly notices: readonly Notice[];
  /** While no host is connected: when a player may take over. */
  readonly takeOverAt: number | null;
}

/** One member's own standing. */
export interface Me {
  readonly id: MemberId;
  readonly name: string | null;
  readonly seat: Seat | null;
  readonly host: boolean;
  readonly narrator: boolean;
  readonly canUndo: boolean;
  readonly channels: Channels;
}

interface Presence {
  readonly connected: ReadonlySet<MemberId>;
  readonly hostAwaySince: number | null;
}

export function roomViewOf(room: Room, { connected, hostAwaySince }: Presence): RoomView {
  const { code, rules, settings, sitting, matches, notices } = room;
  const game = gameOf(rules);
  const { timedPhases, narratable } = game;
  const firstLeg = sitting?.firstLeg;
  return {
    code,
    rules,
    settings,
    timedPhases,
    narratable,
    reachedPhases: game.phasesUnder?.(rules) ?? timedPhases,
    members: room.members.map((member) => memberViewOf(room, member, connected.has(member.id))),
    keptOut: room.keptOut.map(({ id, name }) => ({ id, name })),
    seatCall: room.seatCall,
    narrator: narratorOf(room),
    nextNarrator: room.narrator,
    table: lineupOf(room),
    briefing: room.briefing,
    matches,
    hasReturnLeg: !firstLeg && returnLegIn(room) !== null,
    firstLeg: firstLeg?.game.scene(firstLeg.state, null) ?? null,
    era: room.eras,
    beats: sitting?.pace.beats ?? [],
    regrouping: sitting?.pace.regrouping ?? [],
    paused: sitting?.pace.paused ?? false,
    isPlayingOut: sitting?.pace.isPlayingOut ?? false,
    clocks: sitting ? clocksOf(sitting) : [],
    skip: sitting?.pace.skip ?? null,
    notices,
    takeOverAt: hostAwaySince === null ? null : hostAwaySince + TAKE_OVER_AFTER_MS * room.tempo,
  };
}

function memberViewOf(room: Room, member: Member, isConnected: boolean): MemberView {
  const { id, name, bot, host, key, borrows, sitsOut, gone, asksFor } = member;
  return {
    id,
    name,
    bot,
    host,
    screen: isScreen(member),
    hasDevice: key !== null,
    borrows,
    connected: isConnected && (key !== null || borrows !== null),
    sitsOut: sitsOut !== false,
    ...(sitsOut === "while-away" && { untilBack: true }),
    left: gone && !bot,
    leaving: gone && bot !== null,
    seat: seatOf(room, id),
    asksFor,
    wins: winsOf(room, member),
  };
}

function clocksOf({ match, pace }: Sitting): ClockView[] {
  return match.game.clocks(match.state).map(({ phase, seats, skippable }, index) => {
    const timer = at(pace.timers, index);
    const { step, totalMs } = timer;
    const endsAt = deadlineOf(pace, timer);
    const leftMs = endsAt === null ? timer.leftMs : null;
    return { step, phase, seats, skippable, totalMs, endsAt, leftMs };
  });
}

export function meOf(room: Room, member: Member): Me {
  const { id, name, host } = member;
  const narrator = narratorOf(room) === id;
  const canUndo = narrator && Boolean(room.sitting?.undoPoints);
  return {
    id,
    name,
    seat: seatOf(room, id),
    host,
    narrator,
    canUndo,
    channels: channelsOf(room, member),
  };
}

/** A member's standing as the whole table may know it. Their channels would tell their side. */
export function tableMeOf(room: Room, member: Member): Me {
  const channels = { speak: [], hear: [], exclaim: false };
  return { ...meOf(room, member), canUndo: false, channels };
}
