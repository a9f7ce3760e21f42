import type { Exclamation, MemberId, Settings } from "./room.ts";

/** What a member can ask of a room. Fields typed `unknown` are checked where they are used. */
export type Command =
  /** `era` is set on a move or a line that waited, so that it cannot land in another match. */
  | { type: "play"; moves: readonly unknown[]; era?: number | undefined }
  | { type: "say"; channel: string; text: string; era?: number | undefined }
  | { type: "exclaim"; exclamation: Exclamation }
  | ({ type: "start" } & StartOptions)
  | { type: "deal-again" | "abandon" | "undo" | "standings" | "season" | "spare-key" }
  | { type: "record"; number?: number | undefined }
  | { type: "past-games"; before?: number | undefined }
  | ({ type: "add-bot"; level?: unknown } & BotNaming)
  | { type: "add-player"; name?: unknown; phone?: MemberId | undefined }
  | { type: "set-name"; name?: unknown }
  | { type: "lend"; member: MemberId; phone: MemberId | null }
  | { type: "set-seating" | "leave-out"; members: readonly MemberId[] }
  | { type: "take-seat"; member?: MemberId | undefined }
  | { type: "set-level"; member: MemberId; level?: unknown }
  | { type: "sit-out"; member: MemberId; out: boolean }
  | { type: "set-rules"; rules?: unknown }
  | { type: "set-settings"; settings: Partial<Settings> }
  | { type: "kick"; member: MemberId; keepOut?: boolean | undefined }
  | { type: "let-back" | "share-host"; member: MemberId }
  | { type: "set-narrator" | "ask-for-seat"; member: MemberId | null }
  | ({ type: "give-seat"; from: MemberId; to: MemberId | "bot" } & BotNaming)
  | { type: "leave" | "take-over" | "carry-on" | "regrouped" | "play-out" }
  | { type: "skip"; step: string | null }
  | ({ type: "brief"; on: boolean } & BotNaming)
  | { type: "call-seats"; on: boolean }
  | { type: "pause"; paused: boolean }
  | { type: "extend"; seconds: number };

/** For a command that may bring bots into the room. */
export interface BotNaming {
  /** Each new bot takes the first of these that is free, or with none left an English name. */
  readonly botNames?: readonly string[] | undefined;
}

export interface StartOptions extends BotNaming {
  /** Adds or drops bots, if the head count cannot be played, to reach the nearest that can. */
  readonly fit?: boolean;
  /** For one who plays alone among bots: the role, or in Reversal the side, to be dealt. */
  readonly role?: string;
  /** Deals the last match's players again with their sides swapped, if `room.hasReturnLeg`. */
  readonly returnLeg?: boolean;
  /** A narrator's real cards: the deal, by seat. */
  readonly deal?: unknown;
  /** For a narrator: who sits where, in place of the room's own order. */
  readonly players?: readonly MemberId[];
  /** For a narrator: what the table had already played before the deal was known. */
  readonly moves?: readonly unknown[];
}

/** What deciding needs from outside the room. */
export interface Circumstances {
  readonly now: number;
  readonly newSeed: () => string;
  /** Null while a host is connected. */
  readonly hostAwaySince: number | null;
  readonly connected?: ReadonlySet<MemberId>;
}
