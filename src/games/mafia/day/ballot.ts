// A trial: the defence, the ballot, and its revotes.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { outlasts } from "../choices.ts";
import { type Draft, openStep, tell } from "../draft.ts";
import type { Objection } from "../refusals.ts";
import type { MafiaState, StageOf, Trial, Vote } from "../state.ts";
import { electorsOf, isAlive } from "../state.ts";
import {
  type CountOutcome,
  countOf,
  hasDefence,
  isContest,
  isOpenBallot,
  mayVoteFor,
  outcomeOf,
  retrialOf,
  tieOutcome,
  weightOf,
} from "./count.ts";
import { lynch, spare } from "./lynching.ts";
import { tellCount, votersIn } from "./votes.ts";

type Ballot = StageOf<"vote">;

export function openTrial(draft: Draft, trial: Trial, isRetrial: boolean): void {
  if (hasDefence(draft.state.rules, isRetrial)) openDefence(draft, trial);
  else openBallot(draft, trial);
}

/** M11 */
function openDefence(draft: Draft, { candidates, runoff }: Trial): void {
  openStep(draft, { phase: "defence", candidates, runoff, speaker: at(candidates, 0) });
  tell(draft, "everyone", { type: "defence-opened", candidates });
}

/** Gives the floor to the next nominee. The one who had it may just have been removed. */
export function nextDefender(draft: Draft, stage: StageOf<"defence">): void {
  const speaker = stage.candidates[stage.candidates.indexOf(stage.speaker) + 1];
  const candidates = stage.candidates.filter((seat) => isAlive(draft.state, seat));
  if (speaker === undefined) openBallot(draft, { ...stage, candidates });
  else openStep(draft, { ...stage, candidates, speaker });
}

function openBallot(draft: Draft, { candidates, runoff }: Trial): void {
  const ballot: Ballot = { phase: "vote", candidates, runoff, votes: [] };
  // C18, C21
  if (!isContest(candidates)) spare(draft, "no-contest");
  else if (votersIn(draft.state, ballot).length === 0)
    decide(draft, tieOutcome(draft.state.rules, candidates));
  else {
    openStep(draft, ballot);
    tell(draft, "everyone", { type: "ballot-opened", candidates, revote: draft.state.revotes });
  }
}

export function openBallotOnAll(draft: Draft): void {
  openBallot(draft, { candidates: electorsOf(draft.state), runoff: false });
}

/** M12, C18, C21, C22 */
export function objectToVote(
  { rules, voteless }: MafiaState,
  ballot: Ballot,
  vote: Vote,
): Objection | null {
  if (voteless.includes(vote.seat)) return "no-vote";
  if (ballot.runoff && ballot.candidates.includes(vote.seat)) return "tied-do-not-vote";
  if (vote.target === null) return rules.abstain ? null : "must-vote";
  if (!mayVoteFor(rules, vote.seat, vote.target)) return "not-yourself";
  return ballot.candidates.includes(vote.target) ? null : "not-a-candidate";
}

export function settleBallot(draft: Draft, ballot: Ballot): void {
  draft.state.stage = ballot;
  if (ballot.votes.length === votersIn(draft.state, ballot).length) closeBallot(draft, ballot);
}

export function closeBallot(draft: Draft, { candidates, votes }: Ballot): void {
  const { state } = draft;
  const { rules, revotes, living, captain, shown, roles } = state;
  const weighed = votes.map(({ seat, target }) => ({
    target,
    weight: weightOf(rules, seat === captain, shown.includes(seat) ? roles[seat] : undefined),
  }));
  const count = countOf(candidates, weighed);
  tellCount(draft, "tallied", votes, count);
  decide(
    draft,
    outcomeOf(rules, count, { living: living.length, revotes, electors: electorsOf(state).length }),
  );
}

function decide(draft: Draft, outcome: CountOutcome): void {
  const { state, dice } = draft;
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
      openTrial(draft, retrialOf(state.rules, outcome.tied), true);
      break;
  }
}

/** M25 */
export function removeFromTrial(
  draft: Draft,
  stage: StageOf<"defence" | "vote">,
  gone: Seat,
): void {
  const candidates = stage.candidates.filter((seat) => seat !== gone);
  if (!isContest(candidates)) openBallotOnAll(draft);
  else if (stage.phase === "defence") {
    if (stage.speaker === gone) nextDefender(draft, stage);
    else draft.state.stage = { ...stage, candidates };
  } else if (!isOpenBallot(draft.state.rules) || votersIn(draft.state, stage).length === 0) {
    // Whose hidden votes were void would show whom they had been for.
    openBallot(draft, { ...stage, candidates });
  } else {
    settleBallot(draft, {
      ...stage,
      candidates,
      votes: stage.votes.filter((vote) => outlasts(vote, gone)),
    });
  }
}
