/** The stable codes that programs may rely on. */
export type RefusalCode =
  | "bad-rules"
  | "illegal-move"
  | "stale-move"
  | "bad-record"
  | "bad-name"
  | "name-taken"
  | "no-such-room"
  | "room-full"
  | "not-allowed"
  | "too-large"
  | "too-fast"
  | "bad-frame"
  | "unavailable";

/** Why something was refused, as data. `text/refusals` puts it into words. */
export interface Reason {
  readonly type: string;
  /** The game whose catalogue has the words, when the reason is that game's own. */
  readonly game?: string;
}

export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;
  readonly reason: Reason;

  constructor(code: RefusalCode, reason: Reason, message: string = reason.type) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/** The reasons that hold for every game. `key` is a path such as `roles.healer`. */
export type EngineReason =
  | { type: "rules-shape" }
  | { type: "unknown-preset"; name: string; allowed: readonly string[] }
  | { type: "unknown-switch"; key: string; allowed: readonly string[] }
  | { type: "bad-switch"; key: string; value: string; allowed: Allowed }
  | { type: "unknown-level"; level: string; allowed: readonly string[] }
  /** Worded by the reader, whose catalogue only those who open a file should have to load. */
  | { type: "bad-file"; words: string }
  | { type: "players-shape" }
  | { type: "seed-shape" }
  | { type: "name-too-long"; seat: number; most: number }
  | { type: "seed-too-long"; most: number }
  | { type: "move-shape"; field: string | null }
  | { type: "text-too-long"; most: number }
  | { type: "no-such-seat"; seats: number }
  | { type: "match-over" }
  | { type: "step-passed" }
  | { type: "record-shape"; field: string | null }
  | { type: "record-too-new"; field: "version" | "revision"; found: number; known: number }
  | { type: "record-setup"; cause: Reason }
  | { type: "record-move"; number: number; cause: Reason };

/** What a switch takes. */
export type Allowed =
  | { kind: "choice"; values: readonly string[] }
  | { kind: "flag" }
  | { kind: "count"; least: number; most: number }
  | { kind: "share" }
  | { kind: "cards" }
  /** Any of the values, at most once each, in any order. */
  | { kind: "order"; values: readonly string[] }
  | { kind: "text"; most: number }
  | { kind: "group"; keys: readonly string[] };

export function refusal(code: RefusalCode, reason: EngineReason): Refusal {
  return new Refusal(code, reason);
}
