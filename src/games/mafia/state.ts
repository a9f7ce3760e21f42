import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Finding, Night, NightPick, Nomination } from "./events.ts";
import { inPack } from "./roles/index.ts";
import type { Half, MafiaRules, Phase, RoleId, Side } from "./rules.ts";

export interface Vote {
  readonly seat: Seat;
  /** Null for a pass. */
  readonly target: Seat | null;
}

export interface Offer {
  readonly seat: Seat;
  readonly target: Seat;
}

export type Stage =
  | { readonly phase: "deal" | "discuss"; readonly ready: readonly Seat[] }
  /** A detective's `suspect` stands after their investigation, which stays their pick (M5). */
  | { readonly phase: "night"; readonly picks: readonly NightPick[] }
  | { readonly phase: "nominate"; readonly nominations: readonly Nomination[] }
  | { readonly phase: "defence"; readonly candidates: readonly Seat[]; readonly speaker: Seat }
  | {
      readonly phase: "vote";
      readonly candidates: readonly Seat[];
      readonly votes: readonly Vote[];
    }
  | { readonly phase: "showdown"; readonly offers: readonly Offer[] }
  | { readonly phase: "over"; readonly side: Side };

export type StageOf<P extends Phase> = Stage & { readonly phase: P };

export interface MafiaState {
  readonly rules: MafiaRules;
  readonly names: readonly string[];
  readonly roles: readonly RoleId[];
  readonly deck: Readonly<Record<RoleId, number>>;
  readonly living: readonly Seat[];
  /** The seats whose role everyone has seen. */
  readonly shown: readonly Seat[];
  readonly round: number;
  readonly stage: Stage;
  /** Counts the steps opened. Only public happenings open one, so it tells no secret. */
  readonly steps: number;
  /** Halves begun since the last death or removal (M21). */
  readonly quietHalves: number;
  readonly revotes: number;
  /** One entry for each claim or report made today (M16). */
  readonly talked: readonly Seat[];
  readonly nights: readonly Night[];
  readonly findings: readonly Finding[];
}

export function roleOf(state: MafiaState, seat: Seat): RoleId {
  return at(state.roles, seat);
}

export function isAlive(state: MafiaState, seat: Seat): boolean {
  return state.living.includes(seat);
}

export function isMafia(state: MafiaState, seat: Seat): boolean {
  return inPack(state.roles[seat]);
}

export function livingMafia(state: MafiaState): Seat[] {
  return state.living.filter((seat) => isMafia(state, seat));
}

/** Which half a phase belongs to; the deal, the showdown and the end belong to neither. */
export function halfOf(phase: Phase): Half | null {
  if (phase === "night") return "night";
  return phase === "deal" || phase === "showdown" || phase === "over" ? null : "day";
}
