// The arithmetic of a day, for a ballot on phones and a show of hands alike.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Sparing, Total } from "../events.ts";
import type { MafiaRules } from "../rules.ts";
import { NOMINEES } from "../rules.ts";

export function totalsOf(candidates: readonly Seat[], targets: readonly (Seat | null)[]): Total[] {
  return candidates.map((seat) => ({
    seat,
    votes: targets.reduce<number>((sum, target) => sum + (target === seat ? 1 : 0), 0),
  }));
}

function mostVotes(totals: readonly Total[]): number {
  return Math.max(...totals.map((total) => total.votes));
}

export function leadersOf(totals: readonly Total[]): Seat[] {
  const most = mostVotes(totals);
  return totals.filter((total) => total.votes === most).map((total) => total.seat);
}

/** M8: how many of the living end a discussion by being ready. */
export function majorityOf(living: number): number {
  return Math.floor(living / 2) + 1;
}

/** Fewer nominees than this are no contest, and the ballot is on all the living (M10, M25). */
export const FEWEST_NOMINEES = 2;

/** M8 to M10: how many are put on trial, or null if the ballot is on all the living. */
export function nomineesWanted(
  { nominations }: MafiaRules,
  living: number,
): { readonly least: number; readonly most: number } | null {
  if (nominations === "none" || isFinalFew(living)) return null;
  return { least: nominations === "three" ? NOMINEES : FEWEST_NOMINEES, most: NOMINEES };
}

/** M8: whether so few are alive that all of them stand trial. */
export function isFinalFew(living: number): boolean {
  return living <= NOMINEES;
}

/** M12: nobody votes for themself. */
export function mostVotesForOne(living: number): number {
  return living - 1;
}

/** M13, M14: whether a ballot can end with nobody out. */
export function maySpare({ abstain, tie }: MafiaRules): boolean {
  return abstain || tie === "nobody";
}

export interface Count {
  readonly totals: readonly Total[];
  readonly passes: number;
}

export type CountOutcome =
  | { readonly type: "lynch"; readonly seat: Seat }
  | { readonly type: "spare"; readonly by: Sparing }
  | { readonly type: "revote" | "lot"; readonly tied: readonly Seat[] };

/** M13, M14. `revotes` counts those already held today. */
export function outcomeOf(
  rules: MafiaRules,
  { totals, passes }: Count,
  { living, revotes }: { readonly living: number; readonly revotes: number },
): CountOutcome {
  const tied = leadersOf(totals);
  if (passes >= mostVotes(totals)) return { type: "spare", by: passes > 0 ? "passes" : "no-votes" };
  if (tied.length === 1) return { type: "lynch", seat: at(tied, 0) };
  if (revotes < rules.revotes && living > 2) return { type: "revote", tied };
  return rules.tie === "lot" ? { type: "lot", tied } : { type: "spare", by: "tie" };
}
