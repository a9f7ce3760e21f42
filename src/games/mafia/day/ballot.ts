import type { Seat } from "../../../engine/game.ts";
import { type Draft, openStep, tell } from "../draft.ts";
import type { DayDecider, Sparing } from "../events.ts";
import { endHalf } from "../flow.ts";
import { bury } from "../ghosts.ts";
import type { Objection } from "../refusals.ts";
import type { MafiaState, StageOf, Vote } from "../state.ts";
import { outcomeOf, totalsOf } from "./count.ts";

type Ballot = StageOf<"vote">;

export function openBallot(draft: Draft, candidates: readonly Seat[]): void {
  openStep(draft, { phase: "vote", candidates, votes: [] });
  tell(draft, "everyone", { type: "ballot-opened", candidates, revote: draft.state.revotes });
}

/** M12 */
export function objectToVote(state: MafiaState, ballot: Ballot, vote: Vote): Objection | null {
  if (vote.target === null) return state.rules.abstain ? null : "must-vote";
  if (vote.target === vote.seat) return "not-yourself";
  return ballot.candidates.includes(vote.target) ? null : "not-a-candidate";
}

export function castVote(draft: Draft, ballot: Ballot, vote: Vote): void {
  const { seat, target } = vote;
  const others = ballot.votes.filter((cast) => cast.seat !== seat);
  const isFirst = others.length === ballot.votes.length;
  if (draft.state.rules.ballot === "open") tell(draft, "everyone", { type: "voted", seat, target });
  else if (isFirst) tell(draft, "everyone", { type: "cast", seat });
  settleBallot(draft, { phase: "vote", candidates: ballot.candidates, votes: [...others, vote] });
}

export function settleBallot(draft: Draft, ballot: Ballot): void {
  draft.state.stage = ballot;
  if (ballot.votes.length === draft.state.living.length) closeBallot(draft, ballot);
}

export function closeBallot(draft: Draft, { candidates, votes }: Ballot): void {
  const targets = votes.map((vote) => vote.target);
  const totals = totalsOf(candidates, targets);
  const passes = targets.filter((target) => target === null).length;
  tell(draft, "everyone", { type: "tallied", totals, passes });

  const { state, dice } = draft;
  const { rules, revotes, living } = state;
  const outcome = outcomeOf(rules, { totals, passes }, { living: living.length, revotes });
  switch (outcome.type) {
    case "lynch":
      lynch(draft, outcome.seat, "vote");
      break;
    case "spare":
      spare(draft, outcome.by);
      break;
    case "lot":
      lynch(draft, dice(`tie/${state.round}`).pick(outcome.tied), "lot");
      break;
    case "revote":
      state.revotes++;
      tell(draft, "everyone", { type: "tied", seats: outcome.tied });
      openBallot(draft, outcome.tied);
      break;
  }
}

export function lynch(draft: Draft, seat: Seat, by: DayDecider): void {
  const { round } = draft.state;
  tell(draft, "everyone", { type: "lynched", round, by, ...bury(draft, seat, true) });
  endHalf(draft, "day");
}

export function spare(draft: Draft, by: Sparing): void {
  tell(draft, "everyone", { type: "spared", round: draft.state.round, by });
  endHalf(draft, "day");
}
