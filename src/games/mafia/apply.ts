import type { Dice } from "../../engine/dice.ts";
import { amend } from "../../engine/plain.ts";
import { closeBallot, nextDefender, settleBallot } from "./day/ballot.ts";
import { advanceElection, endElection, playInElection } from "./day/election.ts";
import { endSpeech } from "./day/floor.ts";
import { confess, duel } from "./day/interruptions.ts";
import { lynch, spare } from "./day/lynching.ts";
import { closeNominations, nominate } from "./day/nominations.ts";
import { cast } from "./day/votes.ts";
import { showCard } from "./deaths.ts";
import { type Draft, draftOf, tell } from "./draft.ts";
import { end, goOn, leaveDay } from "./flow.ts";
import { closeUnanswered } from "./lapses.ts";
import { objectionTo } from "./legal.ts";
import { type MafiaMove, type SeatMove, targetOf, textOf } from "./moves.ts";
import { pickFrom } from "./night/picks.ts";
import { closeWatch, pick } from "./night/step.ts";
import { closeWaiting, sayReady } from "./ready.ts";
import { illegal } from "./refusals.ts";
import { remove } from "./removal.ts";
import { offer } from "./showdown.ts";
import type { MafiaState } from "./state.ts";
import { takeTurn } from "./turns.ts";

export function apply(before: MafiaState, move: MafiaMove, dice: Dice): Draft {
  const objection = objectionTo(before, move);
  if (objection) throw illegal(objection, move.type, before.stage.phase);
  const draft = draftOf(before, dice);
  const { state } = draft;
  switch (move.type) {
    case "advance":
      closeUnanswered(draft, advance);
      break;
    case "verdict":
      // M24
      if (move.target === null) spare(draft, "verdict");
      else lynch(draft, move.target, move.narrated === "drawn" ? "lot" : "verdict");
      break;
    case "appoint":
      endElection(draft, move.target, "appointed");
      break;
    case "remove":
      remove(draft, move.target);
      break;
    case "show":
      tell(draft, "everyone", {
        type: "showed",
        seat: move.seat,
        role: showCard(draft, move.seat),
      });
      break;
    case "duel":
      duel(draft, move.seat, move.target);
      break;
    case "confess":
      confess(draft, move.seat);
      break;
    case "claim":
      state.talked = [...state.talked, move.seat];
      tell(draft, "everyone", { ...move, type: "claimed" });
      break;
    case "report":
      state.talked = [...state.talked, move.seat];
      tell(draft, "everyone", { ...move, type: "reported" });
      break;
    case "accuse":
      state.accused = [...state.accused, move.seat];
      tell(draft, "everyone", { ...move, type: "accused" });
      break;
    default:
      playInStage(draft, move);
  }
  leaveDay(draft);
  return draft;
}

/** The move is known to be legal, and so to be the stage's own or a pass. */
function playInStage(draft: Draft, move: SeatMove): void {
  const { stage, watch } = draft.state;
  const { seat } = move;
  const target = targetOf(move);
  const said = textOf(move);
  switch (stage.phase) {
    case "deal":
    case "discuss":
      sayReady(draft, stage, seat);
      break;
    case "night": {
      const choice = pickFrom(move, watch);
      if (choice) pick(draft, choice);
      break;
    }
    case "last":
    case "bequeath":
      takeTurn(draft, stage, move);
      goOn(draft, stage.sequel);
      break;
    case "stand":
    case "campaign":
    case "elect":
      playInElection(draft, stage, move);
      break;
    case "speech":
      endSpeech(draft, stage, target, said);
      break;
    case "nominate":
      nominate(draft, stage, { seat, target, ...(target !== null && said) });
      break;
    case "defence":
      tell(draft, "everyone", { type: "defended", seat, ...said });
      nextDefender(draft, stage);
      break;
    case "vote":
      settleBallot(
        draft,
        amend(stage, { votes: cast(draft, stage.votes, { seat, target }, said) }),
      );
      break;
    case "showdown":
      offer(draft, stage, seat, target);
      break;
  }
}

/** M23, C25: closes the step with what it has. */
function advance(draft: Draft): void {
  const { stage } = draft.state;
  switch (stage.phase) {
    case "deal":
    case "discuss":
      closeWaiting(draft, stage);
      break;
    case "night":
      closeWatch(draft);
      break;
    case "last":
    case "bequeath":
      takeTurn(draft, stage, null);
      goOn(draft, stage.sequel);
      break;
    case "stand":
    case "campaign":
    case "elect":
      advanceElection(draft, stage);
      break;
    case "speech":
      endSpeech(draft, stage, null, {});
      break;
    case "nominate":
      closeNominations(draft, stage);
      break;
    case "defence":
      nextDefender(draft, stage);
      break;
    case "vote":
      closeBallot(draft, stage);
      break;
    case "showdown":
      end(draft, { side: "mafia", cause: "no-handshake" });
      break;
  }
}
