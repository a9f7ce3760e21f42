// A room is pure, like a game: a fold over its log. It knows no transport, store or clock.
import type { Audience, BaseEvent, BotLevel, Seat, Viewer } from "../engine/game.ts";
import type { MatchState } from "../engine/match.ts";
import type { Rules } from "../games/index.ts";
import type { Stack } from "./stack.ts";

export type MemberId = number;

export interface Member {
  readonly id: MemberId;
  /** Null for a screen or a spectator. Everyone with a name is dealt in, unless they sit out. */
  readonly name: string | null;
  /** The hash of their token. Null for a bot, a player with no phone, and one who has gone. */
  readonly key: string | null;
  /** The hash of what their browser calls itself, if it said. */
  readonly device: string | null;
  /** It came in as a shared screen. */
  readonly screen: boolean;
  /** The member whose phone they use, for want of their own. */
  readonly borrows: MemberId | null;
  readonly bot: BotLevel | null;
  readonly host: boolean;
  /** Until they or a host say otherwise, or only until they are next connected. */
  readonly sitsOut: boolean | "while-away";
  /** Kept only for their seat, until the match is cleared: one who left, or a stand-in bot. */
  readonly gone: boolean;
  /** The member whose place this device has asked the host for. */
  readonly asksFor: MemberId | null;
}

/** A removed member's device, which may not join again. */
export interface KeptOut extends Pick<Member, "id" | "name"> {
  readonly device: string;
}

export interface Settings {
  /** A remote room has chat. One that is together has none, and waits while players change seats. */
  readonly remote: boolean;
  /** Seconds, by phase. A phase with none has no timer. */
  readonly timers: Readonly<Record<string, number>>;
  readonly firstOutNarrates: boolean;
  readonly locked: boolean;
  readonly seatNumbers: boolean;
  /** The server keeps the room from week to week. */
  readonly kept: boolean;
}

export interface ChatLine {
  readonly channel: string;
  /** Null for a host or narrator who gave no name. */
  readonly name: string | null;
  readonly text: string;
}

export interface Said {
  /** Counts every line in the room, secret ones too, so it never leaves the server. */
  readonly number: number;
  readonly to: Audience;
  readonly line: ChatLine;
}

export const EXCLAMATIONS = ["gasp", "laugh", "groan", "cheer", "hmm"] as const;
export type Exclamation = (typeof EXCLAMATIONS)[number];

/** What the whole table is told about the room itself. */
export type News =
  | { readonly type: "left" | "kicked" | "hosting" | "narrating"; readonly name: string | null }
  | {
      readonly type: "moved-device" | "bot-stands-in" | "lending-ended";
      readonly name: string | null;
    }
  | {
      readonly type: "stands-in" | "lent";
      readonly name: string | null;
      readonly by: string | null;
    }
  | { readonly type: "narrating-ended" | "dealt-again" | "abandoned" | "undone" | "cut-short" }
  | { readonly type: "exclaimed"; readonly exclamation: Exclamation };

export type Notice = News & { readonly id: number; readonly at: number };

export interface TimedBeat {
  readonly event: BaseEvent;
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface Timer {
  readonly step: string;
  readonly phase: string;
  readonly openedAt: number;
  /** Both are null for a step with no timer. `leftMs` is as of when it last began to run. */
  readonly totalMs: number | null;
  readonly leftMs: number | null;
}

export interface Skip {
  readonly step: string;
  readonly at: number;
}

/** What holds back screens, timers and bots. None of it holds back a move. */
export interface Pace {
  readonly beats: readonly TimedBeat[];
  /** The players who have yet to say that they have changed seats. */
  readonly regrouping: readonly Seat[];
  readonly paused: boolean;
  /** Only bots are left, and they finish the match with no beat or delay. */
  readonly isPlayingOut: boolean;
  /** When the last hold ends or ended; null while it waits on people. */
  readonly freeAt: number | null;
  readonly timers: readonly Timer[];
  readonly skip: Skip | null;
}

/** Whose secrets a person has been shown. */
export interface Seen {
  readonly held: readonly Viewer[];
  /** The seats that were played on their phone. */
  readonly lent: readonly Seat[];
}

/** The moves that a match has stored, those that were undone among them. */
export interface Spent {
  readonly all: number;
  readonly bySeat: readonly number[];
  /** Table moves, and all of a narrator's. */
  readonly byTable: number;
  /** By a seat and a type of move: how many it has made in a step, once past an allowance. */
  readonly pastLimit: Readonly<Record<string, { readonly step: string; readonly count: number }>>;
}

/** A match as this room plays it. */
export interface Sitting {
  readonly match: MatchState;
  readonly dealtAt: number;
  /** Who holds each seat now. */
  readonly seats: readonly MemberId[];
  /** Whose each seat is, whoever stands in. */
  readonly owners: readonly MemberId[];
  /** The seats that were dealt to bots. */
  readonly bots: readonly Seat[];
  /** In a return leg: the match that it answers. */
  readonly firstLeg: MatchState | null;
  readonly narrator: MemberId | null;
  /** Whether anyone has held the console in this match. */
  readonly wasNarrated: boolean;
  /** The seat, or the console, that each member was last given. */
  readonly insiders: Readonly<Record<MemberId, Viewer>>;
  /** By each mark that a person can be known by, as `secrets.ts` makes them. */
  readonly seen: Readonly<Record<string, Seen>>;
  /** The move counts that the narrator can go back to. */
  readonly undoPoints: Stack<number>;
  /** The move count that each undo went back to. */
  readonly undoneTo: Stack<number>;
  readonly spent: Spent;
  readonly botMovedAt: Readonly<Record<Seat, number>>;
  readonly pace: Pace;
}

/** How a match ended. A record tells this much. */
export interface Outcome {
  readonly rules: Rules;
  /** The names that were dealt in, by seat. A stand-in plays for that name. */
  readonly players: readonly string[];
  readonly side: string;
  readonly winners: readonly Seat[];
  /** The side on which each seat ended. */
  readonly sides: readonly string[];
}

export interface Finished extends Outcome {
  /** Which of the room's deals it was, from 1. Abandoned matches leave gaps. */
  readonly number: number;
  /** When it was dealt. */
  readonly at: number;
  /** The seats that were dealt to bots, who have no place in the standings. */
  readonly bots: readonly Seat[];
}

export interface PastMatch {
  readonly finished: Finished;
  /** The move count that each of its undos went back to. */
  readonly undoneTo: readonly number[];
}

export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
}

export interface SeasonRow extends Standing {
  readonly winsBySide: Readonly<Record<string, number>>;
}

/** By the likeness of each name. */
export type Rows = ReadonlyMap<string, SeasonRow>;

/** A name as it was first spelt, and its bare letters, by which a retyping of it is found. */
export interface Known {
  readonly name: string;
  readonly letters: string;
}

/** What some finished matches add up to. */
export interface Tally {
  readonly games: number;
  /** "Tonight" is the evening of the last match, which was dealt at `lastAt`. */
  readonly gamesTonight: number;
  readonly lastAt: number;
  readonly people: Rows;
  readonly bots: Rows;
  readonly tonight: Rows;
  /** Everyone who has played, by likeness, and the length of their names in all. */
  readonly names: ReadonlyMap<string, Known>;
  readonly nameCharacters: number;
}

export interface Receipt {
  readonly sender: string;
  readonly id: number;
}

/** Snapshots store this shape, so a change to it needs a new version in `runtime/snapshot.ts`. */
export interface Room {
  readonly code: string;
  readonly rules: Rules;
  readonly settings: Settings;
  /** A factor on beats, countdowns and bots' delays. It is 1 except in tests. */
  readonly tempo: number;
  /** Clockwise round the table. */
  readonly members: readonly Member[];
  /** While players tap their phones in turn: those who have. */
  readonly seatCall: readonly MemberId[] | null;
  /** Whether a host has set that order. If not, it is the order of joining. */
  readonly isSeated: boolean;
  /** The hosts of a kept room who have not come in this evening. */
  readonly absentHosts: readonly MemberId[];
  readonly nextMember: MemberId;
  /** The key of whoever opened the room. It outlasts them. */
  readonly founder: string | null;
  readonly keptOut: readonly KeptOut[];
  /** Who will narrate the next match. */
  readonly narrator: MemberId | null;
  /** Every screen is explaining the game that is about to be dealt. */
  readonly briefing: boolean;
  readonly sitting: Sitting | null;
  readonly matches: number;
  /** Of the matches that were finished before the present one. */
  readonly tally: Tally;
  /** Those of them that have not yet been filed with a snapshot, oldest first. */
  readonly past: readonly PastMatch[];
  /** Goes up at each deal and undo. */
  readonly eras: number;
  readonly chat: readonly Said[];
  readonly notices: readonly Notice[];
  /** The last command stored from each of a member's senders, so that none counts twice. */
  readonly receipts: Readonly<Record<MemberId, readonly Receipt[]>>;
}

export const DEFAULT_SETTINGS: Settings = {
  remote: true,
  timers: {},
  firstOutNarrates: false,
  locked: false,
  seatNumbers: false,
  kept: false,
};
