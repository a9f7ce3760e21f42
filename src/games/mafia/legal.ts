// The one source of legality: it checks a move, and the list of moves is what passes it.

import type { Seat } from "../../engine/game.ts";
import { objectToVote } from "./day/ballot.ts";
import { objectToNomination } from "./day/nominations.ts";
import { objectToShow, objectToTalk } from "./day/talk.ts";
import type { MafiaMove, SeatMove } from "./moves.ts";
import { isPick } from "./moves.ts";
import { objectToPick, powersOf } from "./night/picks.ts";
import type { Objection } from "./refusals.ts";
import { objectToOffer } from "./showdown.ts";
import { halfOf, isAlive, type MafiaState } from "./state.ts";

export function objectionTo(state: MafiaState, move: MafiaMove): Objection | null {
  if (move.seat !== undefined && !isAlive(state, move.seat)) return "you-are-dead";
  // A report may be about anyone, for a detective's findings outlive their subjects.
  if (move.type === "claim" || move.type === "report") return objectToTalk(state, move.seat);
  const target = targetOf(move);
  if (target !== null && !isAlive(state, target)) return "target-is-dead";
  switch (move.type) {
    case "advance":
    case "remove":
      return null;
    case "verdict":
      return halfOf(state.stage.phase) === "day" ? null : "wrong-phase";
    case "show":
      return objectToShow(state, move.seat);
    default:
      return objectionInStage(state, move, target);
  }
}

/** Whom a move is aimed at; null for a pass and its like. */
export function targetOf(move: MafiaMove): Seat | null {
  return "target" in move ? move.target : null;
}

function objectionInStage(
  state: MafiaState,
  move: SeatMove,
  target: Seat | null,
): Objection | null {
  const { stage } = state;
  const { seat, type } = move;
  switch (stage.phase) {
    case "deal":
    case "discuss":
      if (type !== "ready") break;
      return stage.ready.includes(seat) ? "already-ready" : null;
    case "night":
      if (!isPick(move)) break;
      return objectToPick(state, { seat, act: move.type, target: move.target });
    case "nominate":
      if (type !== "nominate" && type !== "pass") break;
      return objectToNomination(state, stage, { seat, target });
    case "defence":
      if (type !== "defend") break;
      return seat === stage.speaker ? null : "not-the-speaker";
    case "vote":
      if (type !== "vote" && type !== "pass") break;
      return objectToVote(state, stage, { seat, target });
    case "showdown":
      if (type !== "shake" && type !== "pass") break;
      return objectToOffer(state, stage, seat, target);
    case "over":
      break;
  }
  return "wrong-phase";
}

export function legalMoves(state: MafiaState, seat: Seat): SeatMove[] {
  if (!isAlive(state, seat)) return [];
  const moves = conceivableMoves(state, seat);
  moves.push({ seat, type: "show" });
  return moves.filter((move) => objectionTo(state, move) === null);
}

/** Votes and picks can be changed, so making one opens or closes no move (M5, M12). */
export function standsStill(before: MafiaState, after: MafiaState): boolean {
  const { phase } = after.stage;
  return (
    (phase === "vote" || phase === "night") &&
    before.steps === after.steps &&
    before.living === after.living &&
    before.shown === after.shown &&
    before.findings === after.findings
  );
}

function conceivableMoves(state: MafiaState, seat: Seat): SeatMove[] {
  const { stage, living } = state;
  const aimed = (type: Extract<SeatMove, { target: Seat; side?: never }>["type"]): SeatMove[] =>
    (stage.phase === "vote" ? stage.candidates : living).map((target) => ({ seat, type, target }));
  switch (stage.phase) {
    case "deal":
    case "discuss":
      return [{ seat, type: "ready" }];
    case "night":
      return powersOf(state, seat).flatMap(({ act }) => aimed(act));
    case "nominate":
      return [...aimed("nominate"), { seat, type: "pass" }];
    case "defence":
      return [{ seat, type: "defend" }];
    case "vote":
      return [...aimed("vote"), { seat, type: "pass" }];
    case "showdown":
      return [...aimed("shake"), { seat, type: "pass" }];
    case "over":
      return [];
  }
}
