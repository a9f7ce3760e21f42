// The arithmetic of a day, for a ballot on phones and a show of hands alike.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { ElectionDecider, Sparing, Total } from "../events.ts";
import { ROLES } from "../roles/index.ts";
import type { MafiaRules, RoleId } from "../rules.ts";
import { NOMINEES } from "../rules.ts";
import type { Trial } from "../state.ts";

export function totalsOf(candidates: readonly Seat[], targets: readonly (Seat | null)[]): Total[] {
  return candidates.map((seat) => ({
    seat,
    votes: targets.reduce<number>((sum, target) => sum + (target === seat ? 1 : 0), 0),
  }));
}

export interface Count {
  readonly totals: readonly Total[];
  readonly passes: number;
}

/** A vote, or a pass with no target, and what it counts for. */
interface Weighed {
  readonly target: Seat | null;
  readonly weight: number;
}

export function countOf(candidates: readonly Seat[], votes: readonly Weighed[]): Count {
  const votesFor = (seat: Seat | null): number =>
    votes.reduce((sum, { target, weight }) => sum + (target === seat ? weight : 0), 0);
  return {
    totals: candidates.map((seat) => ({ seat, votes: votesFor(seat) })),
    passes: votesFor(null),
  };
}

const CAPTAINS_VOTES = { none: 1, double: 2, "one-and-a-half": 1.5 };

/** C16: what a vote in a lynching counts for. `shown` is the voter's card, if all have seen it. */
export function weightOf(rules: MafiaRules, isCaptain: boolean, shown: RoleId | undefined): number {
  return (shown && ROLES[shown].votesWhenShown) ?? (isCaptain ? CAPTAINS_VOTES[rules.captain] : 1);
}

/** C16: in an election all votes count alike. */
export const ELECTION_WEIGHT = 1;

/** M12, C22: whether the table sees each vote as it is cast. */
export function isOpenBallot({ ballot }: MafiaRules): boolean {
  return ballot === "open";
}

/** M12, C22: whether the table ever learns who voted for whom. */
export function namesVoters({ ballot }: MafiaRules): boolean {
  return ballot !== "secret";
}

/** M13, C22: whether there can be passes, and enough of them spare everyone. */
export function passesCount({ abstain, passes }: MafiaRules): boolean {
  return abstain && passes === "count";
}

/** M13, C22: the number that a candidate must beat. */
export function votesToBeat(rules: MafiaRules, passes: number): number {
  return rules.passes === "count" ? passes : 0;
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
const FEWEST_NOMINEES = 2;

export function isContest(candidates: readonly Seat[]): boolean {
  return candidates.length >= FEWEST_NOMINEES;
}

/** M9, M23: whether the first three names stand, and a lot fills any place that is left. */
export function takesFirstThree({ nominations }: MafiaRules): boolean {
  return nominations === "three";
}

/** M8 to M10: how many are put on trial, or null if all who may stand trial do (C18). */
export function nomineesWanted(
  rules: MafiaRules,
  living: number,
): { readonly least: number; readonly most: number } | null {
  if (rules.nominations === "none" || isFinalFew(living)) return null;
  return { least: takesFirstThree(rules) ? NOMINEES : FEWEST_NOMINEES, most: NOMINEES };
}

/** M8: whether so few are alive that all of them stand trial. */
export function isFinalFew(living: number): boolean {
  return living <= NOMINEES;
}

/** M12, C22 */
export function mayVoteFor({ selfVote }: MafiaRules, seat: Seat, target: Seat): boolean {
  return selfVote || seat !== target;
}

/** M13, M14: whether a ballot can end with nobody out. */
export function maySpare(rules: MafiaRules): boolean {
  return rules.abstain || !drawsTies(rules);
}

/** M14: whether a lot settles a tie that no revote will. */
export function drawsTies({ tie }: MafiaRules): boolean {
  return tie === "lot";
}

/** M14, C21: the trial that follows a tie. */
export function retrialOf({ runoff }: MafiaRules, tied: readonly Seat[]): Trial {
  return { candidates: runoff ? [...tied].sort((a, b) => a - b) : tied, runoff };
}

/** M11, C21: whether those on trial speak before the ballot. `isRetrial` follows a tie. */
export function hasDefence(rules: MafiaRules, isRetrial: boolean): boolean {
  return isRetrial ? rules.runoff : rules.defence;
}

/** C21: those of the electors who vote in a trial. */
export function votersAt(
  { candidates, runoff }: Trial,
  electors: readonly Seat[],
): readonly Seat[] {
  return runoff ? electors.filter((seat) => !candidates.includes(seat)) : electors;
}

export type CountOutcome =
  | { readonly type: "lynch"; readonly seat: Seat }
  | { readonly type: "spare"; readonly by: Sparing }
  | { readonly type: "revote" | "lot"; readonly tied: readonly Seat[] };

interface Standing {
  readonly living: number;
  /** The revotes already held today. */
  readonly revotes: number;
  /** The living who have a vote. A runoff needs one of them who is not tied (C21). */
  readonly electors?: number;
}

/** M13, M14, C21, C22 */
export function outcomeOf(
  rules: MafiaRules,
  { totals, passes }: Count,
  { living, revotes, electors = living }: Standing,
): CountOutcome {
  const tied = leadersOf(totals);
  if (votesToBeat(rules, passes) >= mostVotes(totals))
    return { type: "spare", by: passes > 0 ? "passes" : "no-votes" };
  if (tied.length === 1) return { type: "lynch", seat: at(tied, 0) };
  const hasVoters = !rules.runoff || electors > tied.length;
  if (revotes < rules.revotes && living > 2 && hasVoters) return { type: "revote", tied };
  return tieOutcome(rules, tied);
}

/** M14: what comes of a tie that no revote will settle. */
export function tieOutcome(rules: MafiaRules, tied: readonly Seat[]): CountOutcome {
  return drawsTies(rules) ? { type: "lot", tied } : { type: "spare", by: "tie" };
}

/** C16: who is captain, if anyone, or the leaders who try again. `again` marks the second try. */
export function electionOutcomeOf(
  totals: readonly Total[],
  again: boolean,
):
  | { readonly seat: Seat | null; readonly by: ElectionDecider }
  | { readonly tied: readonly Seat[] } {
  const tied = leadersOf(totals);
  if (mostVotes(totals) === 0) return { seat: null, by: "no-votes" };
  if (tied.length === 1) return { seat: at(tied, 0), by: "vote" };
  return again ? { seat: null, by: "tie" } : { tied };
}
