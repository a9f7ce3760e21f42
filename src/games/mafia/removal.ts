import type { Seat } from "../../engine/game.ts";
import type { Choice } from "./choices.ts";
import { outlasts } from "./choices.ts";
import { openBallot, settleBallot } from "./day/ballot.ts";
import { FEWEST_NOMINEES } from "./day/count.ts";
import { nextSpeaker } from "./day/defence.ts";
import { settleNominations } from "./day/nominations.ts";
import { type Draft, tell } from "./draft.ts";
import { settleEnding } from "./flow.ts";
import { bury } from "./ghosts.ts";
import { isFinal } from "./night/picks.ts";
import { settleNight } from "./night/step.ts";
import { settleWaiting } from "./ready.ts";
import type { StageOf } from "./state.ts";

/** M25 */
export function remove(draft: Draft, gone: Seat): void {
  const { state } = draft;
  const { stage } = state;
  tell(draft, "everyone", { type: "removed", ...bury(draft, gone, false) });
  if (settleEnding(draft, false)) return;
  const stands = (made: Choice): boolean => outlasts(made, gone);
  switch (stage.phase) {
    case "deal":
    case "discuss":
      settleWaiting(draft, { ...stage, ready: stage.ready.filter((seat) => seat !== gone) });
      break;
    case "night": {
      const picks = stage.picks.filter(
        (pick) => stands(pick) || (isFinal(state, pick) && pick.seat !== gone),
      );
      settleNight(draft, { ...stage, picks });
      break;
    }
    case "nominate":
      settleNominations(draft, { ...stage, nominations: stage.nominations.filter(stands) });
      break;
    case "defence":
      removeFromDefence(draft, stage, gone);
      break;
    case "vote":
      removeFromBallot(draft, { ...stage, votes: stage.votes.filter(stands) }, gone);
      break;
    case "showdown":
      state.stage = { ...stage, offers: stage.offers.filter(stands) };
      break;
  }
}

function removeFromDefence(draft: Draft, stage: StageOf<"defence">, gone: Seat): void {
  const candidates = stage.candidates.filter((seat) => seat !== gone);
  if (candidates.length < FEWEST_NOMINEES) openBallot(draft, draft.state.living);
  else if (stage.speaker === gone) nextSpeaker(draft, stage);
  else draft.state.stage = { ...stage, candidates };
}

function removeFromBallot(draft: Draft, ballot: StageOf<"vote">, gone: Seat): void {
  const candidates = ballot.candidates.filter((seat) => seat !== gone);
  if (candidates.length < FEWEST_NOMINEES) openBallot(draft, draft.state.living);
  // Whose secret votes were void would show whom they had been for.
  else if (draft.state.rules.ballot === "secret") openBallot(draft, candidates);
  else settleBallot(draft, { ...ballot, candidates });
}
