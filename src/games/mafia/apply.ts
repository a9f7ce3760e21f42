import type { Dice } from "../../engine/dice.ts";
import { castVote, closeBallot, lynch, spare } from "./day/ballot.ts";
import { nextSpeaker } from "./day/defence.ts";
import { closeNominations, nominate } from "./day/nominations.ts";
import { type Draft, draftOf, tell } from "./draft.ts";
import { end } from "./flow.ts";
import { objectionTo, targetOf } from "./legal.ts";
import type { MafiaMove, SeatMove } from "./moves.ts";
import { isPick } from "./moves.ts";
import { closeNight, pick } from "./night/step.ts";
import { closeWaiting, sayReady } from "./ready.ts";
import { illegal } from "./refusals.ts";
import { remove } from "./removal.ts";
import { offer } from "./showdown.ts";
import type { MafiaState } from "./state.ts";
import { roleOf } from "./state.ts";

export function apply(before: MafiaState, move: MafiaMove, dice: Dice): Draft {
  const objection = objectionTo(before, move);
  if (objection) throw illegal(objection, move.type, before.stage.phase);
  const draft = draftOf(before, dice);
  const { state } = draft;
  switch (move.type) {
    case "advance":
      advance(draft);
      break;
    case "verdict":
      // M24
      if (move.target === null) spare(draft, "verdict");
      else lynch(draft, move.target, "verdict");
      break;
    case "remove":
      remove(draft, move.target);
      break;
    case "show":
      state.shown = [...state.shown, move.seat];
      tell(draft, "everyone", { type: "showed", seat: move.seat, role: roleOf(state, move.seat) });
      break;
    case "claim":
      state.talked = [...state.talked, move.seat];
      tell(draft, "everyone", { ...move, type: "claimed" });
      break;
    case "report":
      state.talked = [...state.talked, move.seat];
      tell(draft, "everyone", { ...move, type: "reported" });
      break;
    default:
      playInStage(draft, move);
  }
  return draft;
}

/** The move is known to be legal, and so to be the stage's own or a pass. */
function playInStage(draft: Draft, move: SeatMove): void {
  const { stage } = draft.state;
  const { seat } = move;
  const target = targetOf(move);
  const said = "text" in move ? { text: move.text } : null;
  switch (stage.phase) {
    case "deal":
    case "discuss":
      sayReady(draft, stage, seat);
      break;
    case "night":
      if (isPick(move)) pick(draft, stage, { seat, act: move.type, target: move.target });
      break;
    case "nominate":
      nominate(draft, stage, { seat, target, ...said });
      break;
    case "defence":
      tell(draft, "everyone", { type: "defended", seat, ...said });
      nextSpeaker(draft, stage);
      break;
    case "vote":
      castVote(draft, stage, { seat, target });
      break;
    case "showdown":
      offer(draft, stage, seat, target);
      break;
  }
}

/** M23: closes the step with what it has. */
function advance(draft: Draft): void {
  const { stage } = draft.state;
  switch (stage.phase) {
    case "deal":
    case "discuss":
      closeWaiting(draft, stage);
      break;
    case "night":
      closeNight(draft, stage);
      break;
    case "nominate":
      closeNominations(draft, stage);
      break;
    case "defence":
      nextSpeaker(draft, stage);
      break;
    case "vote":
      closeBallot(draft, stage);
      break;
    case "showdown":
      end(draft, { side: "mafia", cause: "no-handshake" });
      break;
  }
}
