// A room's log. These shapes are stored, so every later version must go on reading them.
import type { BaseMove, BotLevel, Seat } from "../engine/game.ts";
import type { Opening } from "../engine/match.ts";
import type { Rules } from "../games/index.ts";
import type { Exclamation, KeptOut, Member, MemberId, Receipt, Said, Settings } from "./room.ts";

export const LOG_VERSION = 1;

/** What was decided. Facts are never checked against permissions again, so those may change. */
export type Fact =
  | {
      readonly type: "opened";
      readonly version: number;
      readonly code: string;
      readonly rules: Rules;
      readonly settings: Settings;
      readonly tempo: number;
    }
  | {
      readonly type: "joined";
      readonly name: string | null;
      readonly key?: string;
      readonly bot?: BotLevel;
      readonly host?: true;
      readonly device?: string;
      readonly screen?: true;
    }
  | ({ readonly type: "kept-out" } & KeptOut)
  | { readonly type: "let-back"; readonly member: MemberId }
  | {
      readonly type: "member-changed";
      readonly member: MemberId;
      readonly changes: Partial<Pick<Member, "name" | "bot" | "sitsOut" | "asksFor">>;
    }
  | { readonly type: "left" | "kicked" | "host-shared" | "took-over"; readonly member: MemberId }
  | { readonly type: "narrator-set"; readonly member: MemberId | null }
  | { readonly type: "seat-given"; readonly from: MemberId; readonly to: MemberId }
  | { readonly type: "lent"; readonly member: MemberId; readonly phone: MemberId | null }
  | { readonly type: "seating-set"; readonly order: readonly MemberId[] }
  | { readonly type: "seat-call-set"; readonly order: readonly MemberId[] | null }
  | { readonly type: "rules-set"; readonly rules: Rules }
  | { readonly type: "settings-set"; readonly settings: Settings }
  | { readonly type: "briefing-set"; readonly on: boolean }
  | {
      readonly type: "dealt";
      readonly opening: Opening;
      readonly seats: readonly MemberId[];
      readonly isReturnLeg?: true;
    }
  | { readonly type: "played"; readonly moves: readonly BaseMove[]; readonly byBot?: true }
  | { readonly type: "undone" | "cleared" | "carried-on" | "played-out" }
  | { readonly type: "came-back" | "gave-way"; readonly member: MemberId }
  | { readonly type: "evening-began"; readonly absent: readonly MemberId[] }
  | { readonly type: "skip-set"; readonly step: string | null }
  | { readonly type: "regrouped"; readonly seat: Seat }
  | { readonly type: "paused"; readonly paused: boolean }
  /** A timer or a skip has closed a step in which that may draw a lot. */
  | { readonly type: "cut-short" }
  | { readonly type: "timers-restarted" }
  | { readonly type: "extended"; readonly ms: number }
  /** No server was running the room from `since` until this entry. */
  | { readonly type: "slept"; readonly since: number }
  | ({ readonly type: "said" } & Omit<Said, "number">)
  | { readonly type: "exclaimed"; readonly exclamation: Exclamation };

/** The facts of one command, timer or bot's move: stored together or not at all. */
export interface Entry {
  readonly at: number;
  readonly by?: Receipt & { readonly member: MemberId };
  readonly facts: readonly Fact[];
}
