import type { Seat } from "../../engine/game.ts";
import type { NightAct, RoleId, Side } from "./rules.ts";

export interface NightPick {
  readonly seat: Seat;
  readonly act: NightAct;
  readonly target: Seat;
}

export interface Finding {
  readonly round: number;
  /** The detective. */
  readonly seat: Seat;
  readonly target: Seat;
  readonly side: Side;
  readonly role?: RoleId;
}

/** All that happened in one night. */
export interface Night {
  readonly round: number;
  readonly picks: readonly NightPick[];
  /** Null if the game ended before dawn. */
  readonly attacked: Seat | null;
  readonly saved: boolean;
}

export interface Nomination {
  /** Null when the list was filled by lot. */
  readonly seat: Seat | null;
  /** Null for a pass. */
  readonly target: Seat | null;
  readonly text?: string;
}

export interface Total {
  readonly seat: Seat;
  readonly votes: number;
}

export type DayDecider = "vote" | "lot" | "verdict";
export type Sparing = "passes" | "no-votes" | "tie" | "verdict";

export type EndCause =
  | "no-mafia"
  | "no-town"
  | "parity"
  | "one-left"
  | "last-turn"
  | "handshake"
  | "no-handshake"
  | "stalemate";

/** A death's `role` is there only where the rules reveal it (M17). */
interface Death {
  readonly seat: Seat;
  readonly role?: RoleId;
}

/** Events that only some witness. */
type SecretEvent =
  /** To its seat; `partners` is empty for the town. */
  | {
      readonly type: "dealt";
      readonly seat: Seat;
      readonly role: RoleId;
      readonly partners: readonly Seat[];
    }
  | ({ readonly type: "picked"; readonly round: number } & NightPick)
  | ({ readonly type: "found" } & Finding)
  /** To watching ghosts and the narrator as it ends, and to everyone else once the game is over. */
  | ({ readonly type: "night-told" } & Night);

type PublicEvent =
  | { readonly type: "readied"; readonly seat: Seat }
  | { readonly type: "night-fell"; readonly round: number }
  | ({ readonly type: "killed"; readonly round: number } & Death)
  | { readonly type: "quiet-night"; readonly round: number }
  | { readonly type: "day-began"; readonly round: number }
  | { readonly type: "nominations-opened" }
  | ({ readonly type: "nominated" } & Nomination)
  | { readonly type: "defence-opened"; readonly candidates: readonly Seat[] }
  | { readonly type: "defended"; readonly seat: Seat; readonly text?: string }
  /** `revote` counts today's revotes so far. */
  | {
      readonly type: "ballot-opened";
      readonly candidates: readonly Seat[];
      readonly revote: number;
    }
  /** An open ballot's vote; a pass has no target. */
  | { readonly type: "voted"; readonly seat: Seat; readonly target: Seat | null }
  /** A secret ballot's first vote from this seat. */
  | { readonly type: "cast"; readonly seat: Seat }
  | { readonly type: "tallied"; readonly totals: readonly Total[]; readonly passes: number }
  | { readonly type: "tied"; readonly seats: readonly Seat[] }
  | ({ readonly type: "lynched"; readonly round: number; readonly by: DayDecider } & Death)
  | { readonly type: "spared"; readonly round: number; readonly by: Sparing }
  | ({ readonly type: "removed" } & Death)
  | { readonly type: "showed"; readonly seat: Seat; readonly role: RoleId }
  | { readonly type: "claimed"; readonly seat: Seat; readonly role: RoleId }
  | { readonly type: "reported"; readonly seat: Seat; readonly target: Seat; readonly side: Side }
  | { readonly type: "showdown-began"; readonly mafia: number }
  /** An offer taken back has no target. */
  | { readonly type: "offered"; readonly seat: Seat; readonly target: Seat | null }
  | { readonly type: "shook"; readonly seats: readonly [Seat, Seat] }
  | { readonly type: "ended"; readonly side: Side; readonly cause: EndCause };

export type MafiaEvent = SecretEvent | PublicEvent;

export type EventOf<Type extends MafiaEvent["type"]> = Extract<MafiaEvent, { type: Type }>;
