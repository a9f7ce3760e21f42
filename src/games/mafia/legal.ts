// The one source of legality: it checks a move, and the list of moves is what passes it.

import type { Seat } from "../../engine/game.ts";
import { objectToVote } from "./day/ballot.ts";
import { objectInElection } from "./day/election.ts";
import { objectInSpeech } from "./day/floor.ts";
import { objectToConfession, objectToDuel } from "./day/interruptions.ts";
import { objectToNomination } from "./day/nominations.ts";
import { objectToAccusation, objectToShow, objectToTalk } from "./day/talk.ts";
import { type MafiaMove, type SeatMove, targetOf } from "./moves.ts";
import { conceivablePicks, objectToPick, pickFrom } from "./night/picks.ts";
import type { Objection } from "./refusals.ts";
import { ROLES } from "./roles/index.ts";
import { objectToOffer } from "./showdown.ts";
import {
  halfOf,
  hasTurn,
  hasVoice,
  isAlive,
  isElection,
  isTurn,
  type MafiaState,
  roleOf,
} from "./state.ts";
import { objectInTurn } from "./turns.ts";

export function objectionTo(state: MafiaState, move: MafiaMove): Objection | null {
  if (move.seat !== undefined && !isAlive(state, move.seat)) {
    const objection = objectToTheDead(state, move);
    if (objection) return objection;
  }
  // A report may be about anyone, for a detective's findings outlive their subjects.
  if (move.type === "claim" || move.type === "report") return objectToTalk(state, move.seat);
  const target = targetOf(move);
  const isLate = "narrated" in move && move.narrated === "late";
  if (target !== null && !isAlive(state, target) && !isLate) return "target-is-dead";
  const { phase } = state.stage;
  switch (move.type) {
    case "advance":
    case "remove":
      return null;
    case "verdict":
      // M24, C25
      if (halfOf(phase) !== "day" || isElection(phase) || isTurn(phase)) return "wrong-phase";
      return target !== null && state.voteless.includes(target) ? "spared-already" : null;
    case "appoint":
      return isElection(phase) ? null : "wrong-phase";
    case "show":
      return objectToShow(state, move.seat);
    case "accuse":
      return objectToAccusation(state, move.seat, move.target);
    case "duel":
      return objectToDuel(state, move.seat, move.target);
    case "confess":
      return objectToConfession(state, move.seat);
    default:
      return objectionInStage(state, move, target);
  }
}

/** M18, C15: the dead make no moves but those of their own turn, and talk only in last words. */
function objectToTheDead(state: MafiaState, { seat, type }: SeatMove): Objection | null {
  if (!hasTurn(state, seat)) return "you-are-dead";
  if (type === "claim" || type === "report") return hasVoice(state, seat) ? null : "no-last-words";
  return ["done", "shoot", "bequeath", "pass"].includes(type) ? null : "you-are-dead";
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
    case "night": {
      const pick = pickFrom(move, state.watch);
      if (!pick) break;
      return objectToPick(state, pick);
    }
    case "last":
    case "bequeath":
      return objectInTurn(state, stage, move);
    case "stand":
    case "campaign":
    case "elect":
      return objectInElection(stage, move);
    case "speech":
      return objectInSpeech(state, stage, move);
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
  if (!isAlive(state, seat) && !hasTurn(state, seat)) return [];
  const moves = conceivableMoves(state, seat);
  moves.push({ seat, type: "show" });
  if (state.rules.confess) moves.push({ seat, type: "confess" });
  if (ROLES[roleOf(state, seat)].duels) {
    moves.push(...state.living.map((target) => ({ seat, type: "duel" as const, target })));
  }
  return moves.filter((move) => objectionTo(state, move) === null);
}

function conceivableMoves(state: MafiaState, seat: Seat): SeatMove[] {
  const { stage, living } = state;
  const aimed = (type: "shoot" | "bequeath" | "open" | "nominate" | "vote" | "shake"): SeatMove[] =>
    ("votes" in stage ? stage.candidates : living).map((target) => ({ seat, type, target }));
  switch (stage.phase) {
    case "deal":
    case "discuss":
      return [{ seat, type: "ready" }];
    case "night":
      return conceivablePicks(state, seat);
    case "last":
      return [{ seat, type: "done" }, ...aimed("shoot")];
    case "bequeath":
      return [...aimed("bequeath"), { seat, type: "pass" }];
    case "stand":
      return [
        { seat, type: "stand" },
        { seat, type: "pass" },
      ];
    case "campaign":
      return [
        { seat, type: "done" },
        { seat, type: "withdraw" },
      ];
    case "speech":
      return stage.next ? [{ seat, type: "done" }] : aimed("open");
    case "nominate":
      return [...aimed("nominate"), { seat, type: "pass" }];
    case "defence":
      return [{ seat, type: "defend" }];
    case "elect":
    case "vote":
      return [...aimed("vote"), { seat, type: "pass" }];
    case "showdown":
      return [...aimed("shake"), { seat, type: "pass" }];
    case "over":
      return [];
  }
}
