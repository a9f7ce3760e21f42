// The first day's election of a captain (C16).

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { outlasts } from "../choices.ts";
import { type Draft, openStep, tell } from "../draft.ts";
import type { ElectionDecider } from "../events.ts";
import { breakDawn } from "../flow.ts";
import { type SeatMove, targetOf, textOf } from "../moves.ts";
import type { Objection } from "../refusals.ts";
import type { Race, StageOf } from "../state.ts";
import { countOf, ELECTION_WEIGHT, electionOutcomeOf, isOpenBallot } from "./count.ts";
import { openTalk } from "./floor.ts";
import { cast, tellCount, votersIn } from "./votes.ts";

type Election = StageOf<"stand" | "campaign" | "elect">;

export function objectInElection(stage: Election, move: SeatMove): Objection | null {
  const { seat, type } = move;
  switch (stage.phase) {
    case "stand":
      if (type !== "stand" && type !== "pass") return "wrong-phase";
      return stage.answered.includes(seat) ? "already-answered" : null;
    case "campaign":
      if (type === "withdraw") return stage.candidates.includes(seat) ? null : "not-standing";
      if (type !== "done") return "wrong-phase";
      return seat === stage.speaker ? null : "not-the-speaker";
    case "elect":
      if (type !== "vote" && type !== "pass") return "wrong-phase";
      if (stage.stood.includes(seat)) return "candidates-do-not-vote";
      return move.type === "vote" && !stage.candidates.includes(move.target)
        ? "not-a-candidate"
        : null;
  }
}

export function playInElection(draft: Draft, stage: Election, move: SeatMove): void {
  const { seat } = move;
  switch (stage.phase) {
    case "stand": {
      const stands = move.type === "stand";
      tell(draft, "everyone", { type: "stood", seat, stands });
      const stood = stands ? [...stage.stood, seat] : stage.stood;
      settle(draft, { ...stage, answered: [...stage.answered, seat], stood });
      break;
    }
    case "campaign":
      if (move.type === "withdraw") {
        tell(draft, "everyone", { type: "withdrew", seat });
        dropFromElection(draft, stage, seat);
      } else {
        endCampaignSpeech(draft, stage, textOf(move));
      }
      break;
    case "elect":
      settle(draft, {
        ...stage,
        votes: cast(draft, stage.votes, { seat, target: targetOf(move) }, textOf(move)),
      });
      break;
  }
}

/** Closes a step with what it has, as it does by itself once all have answered (C25). */
export function advanceElection(draft: Draft, stage: Election): void {
  if (stage.phase === "campaign") endCampaignSpeech(draft, stage, {});
  else if (stage.phase === "elect") count(draft, stage);
  else if (stage.stood.length === draft.state.living.length) endElection(draft, null, "all-stood");
  else {
    const candidates = draft.state.living.filter((seat) => stage.stood.includes(seat));
    openCampaign(draft, { candidates, stood: candidates, again: false });
  }
}

/** Takes out a candidate who has withdrawn, or anyone who has been removed (M25). */
export function dropFromElection(draft: Draft, stage: Election, gone: Seat): void {
  const without = (seats: readonly Seat[]): Seat[] => seats.filter((seat) => seat !== gone);
  if (stage.phase === "stand") {
    settle(draft, { ...stage, answered: without(stage.answered), stood: without(stage.stood) });
    return;
  }
  const candidates = without(stage.candidates);
  if (endIfUnopposed(draft, candidates)) return;
  if (stage.phase === "campaign") {
    if (stage.speaker === gone) nextCampaigner(draft, { ...stage, candidates });
    else draft.state.stage = { ...stage, candidates };
  } else if (isOpenBallot(draft.state.rules)) {
    settle(draft, {
      ...stage,
      candidates,
      votes: stage.votes.filter((vote) => outlasts(vote, gone)),
    });
  } else {
    openElectionBallot(draft, { ...stage, candidates });
  }
}

export function endElection(draft: Draft, seat: Seat | null, by: ElectionDecider): void {
  const { state } = draft;
  state.captain = seat;
  tell(draft, "everyone", { type: "elected", seat, by });
  if (state.held) breakDawn(draft, state.held, "night");
  else openTalk(draft);
}

function settle(draft: Draft, stage: StageOf<"stand" | "elect">): void {
  const { state } = draft;
  state.stage = stage;
  const isComplete =
    stage.phase === "stand"
      ? stage.answered.length === state.living.length
      : stage.votes.length === votersIn(state, stage).length;
  if (isComplete) advanceElection(draft, stage);
}

function endIfUnopposed(draft: Draft, [first, second]: readonly Seat[]): boolean {
  if (second !== undefined) return false;
  endElection(draft, first ?? null, first === undefined ? "no-candidates" : "unopposed");
  return true;
}

function openCampaign(draft: Draft, race: Race): void {
  const { candidates, again } = race;
  if (endIfUnopposed(draft, candidates)) return;
  openStep(draft, { ...race, phase: "campaign", speaker: at(candidates, 0) });
  tell(draft, "everyone", { type: "campaign-opened", candidates, again });
}

function endCampaignSpeech(
  draft: Draft,
  stage: StageOf<"campaign">,
  said: { readonly text?: string },
): void {
  tell(draft, "everyone", { type: "spoke", phase: "campaign", seat: stage.speaker, ...said });
  nextCampaigner(draft, stage);
}

function nextCampaigner(draft: Draft, stage: StageOf<"campaign">): void {
  const speaker = stage.candidates.find((seat) => seat > stage.speaker);
  if (speaker === undefined) openElectionBallot(draft, stage);
  else openStep(draft, { ...stage, speaker });
}

function openElectionBallot(draft: Draft, { candidates, stood, again }: Race): void {
  const ballot: StageOf<"elect"> = { phase: "elect", candidates, stood, again, votes: [] };
  openStep(draft, ballot);
  tell(draft, "everyone", { type: "election-ballot-opened", candidates });
  // Removals may have left nobody to vote.
  settle(draft, ballot);
}

function count(draft: Draft, { candidates, stood, again, votes }: StageOf<"elect">): void {
  const { totals, passes } = countOf(
    candidates,
    votes.map(({ target }) => ({ target, weight: ELECTION_WEIGHT })),
  );
  tellCount(draft, "election-tallied", votes, { totals, passes });
  const outcome = electionOutcomeOf(totals, again);
  if ("seat" in outcome) endElection(draft, outcome.seat, outcome.by);
  else openCampaign(draft, { candidates: outcome.tied, stood, again: true });
}
