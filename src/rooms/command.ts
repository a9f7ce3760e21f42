import type { Exclamation, MemberId, Settings } from "./room.ts";

/** What a member can ask of a room. Fields typed `unknown` are checked where they are used. */
export type Command =
  /** `era` is set on a move that waited, so that it cannot land in another match. */
  | { type: "play"; moves: readonly unknown[]; era?: number | undefined }
  | { type: "say"; channel: string; text: string }
  | { type: "exclaim"; exclamation: Exclamation }
  | ({ type: "start" } & StartOptions)
  | { type: "deal-again" | "abandon" | "undo" | "record" }
  | { type: "add-bot"; level?: unknown }
  | { type: "add-player" | "set-name"; name?: unknown }
  | { type: "set-level"; member: MemberId; level?: unknown }
  | { type: "sit-out"; member: MemberId; out: boolean }
  | { type: "set-rules"; rules?: unknown }
  | { type: "set-settings"; settings: Partial<Settings> }
  | { type: "kick" | "share-host"; member: MemberId }
  | { type: "set-narrator" | "ask-for-seat"; member: MemberId | null }
  | { type: "give-seat"; from: MemberId; to: MemberId | "bot" }
  | { type: "leave" | "take-over" | "carry-on" | "regrouped" }
  | { type: "skip"; step: string | null }
  | { type: "brief"; on: boolean }
  | { type: "pause"; paused: boolean }
  | { type: "extend"; seconds: number };

export interface StartOptions {
  /** Adds or drops bots, if the head count cannot be played, to reach the nearest that can. */
  readonly fit?: boolean;
  /** A narrator's real cards: the deal, by seat. */
  readonly deal?: unknown;
  /** For a narrator: who sits where, in place of the order of joining. */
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
}
