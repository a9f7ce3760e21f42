import type { Seat } from "../../engine/game.ts";
import { changeRoles } from "./changes.ts";
import type { Choice } from "./choices.ts";
import { outlasts } from "./choices.ts";
import { removeFromTrial } from "./day/ballot.ts";
import { dropFromElection } from "./day/election.ts";
import { removeFromSpeeches } from "./day/floor.ts";
import { settleNominations } from "./day/nominations.ts";
import { takeOut } from "./deaths.ts";
import { type Draft, tell } from "./draft.ts";
import { goOn, settleEnding } from "./flow.ts";
import { removeFromNight } from "./night/step.ts";
import { settleWaiting } from "./ready.ts";
import { isTurn } from "./state.ts";

/** M25, C26 */
export function remove(draft: Draft, gone: Seat): void {
  const { state } = draft;
  const { stage, roles } = state;
  tell(draft, "everyone", { type: "removed", ...takeOut(draft, gone, false) });
  if (state.captain === gone) state.captain = null;
  if (state.lovers?.seats.includes(gone)) state.lovers = null;
  changeRoles(draft);
  // C15: while turns are being taken, the end waits for them.
  if (!isTurn(stage.phase) && settleEnding(draft, false)) return;
  const stands = (made: Choice): boolean => outlasts(made, gone);
  switch (stage.phase) {
    case "deal":
    case "discuss":
      settleWaiting(draft, { ...stage, ready: stage.ready.filter((seat) => seat !== gone) });
      break;
    case "night":
      removeFromNight(
        draft,
        gone,
        state.living.filter((seat) => state.roles[seat] !== roles[seat]),
      );
      break;
    case "last":
    case "bequeath":
      if (stage.speaker === gone || state.living.length === 0) goOn(draft, stage.sequel);
      break;
    case "stand":
    case "campaign":
    case "elect":
      dropFromElection(draft, stage, gone);
      break;
    case "speech":
      removeFromSpeeches(draft, stage, gone);
      break;
    case "nominate":
      settleNominations(draft, { ...stage, nominations: stage.nominations.filter(stands) });
      break;
    case "defence":
    case "vote":
      removeFromTrial(draft, stage, gone);
      break;
    case "showdown":
      state.stage = { ...stage, offers: stage.offers.filter(stands) };
      break;
  }
}
