import { Refusal } from "../../engine/refusal.ts";
import type { Phase, RoleId } from "./rules.ts";

/** Why a move may not be made. Each tells the mover only what they already know. */
export type Objection =
  | "you-are-dead"
  | "target-is-dead"
  | "not-yourself"
  | "already-ready"
  | "not-your-power"
  | "use-your-power"
  | "not-a-partner"
  | "no-self-heal"
  | "no-repeat-heal"
  | "already-investigated"
  | "already-answered"
  | "already-standing"
  | "must-nominate"
  | "not-the-speaker"
  | "not-a-candidate"
  | "must-vote"
  | "no-badge"
  | "already-shown"
  | "claims-forbidden"
  | "talked-out"
  | "no-offer"
  | "partners-offer"
  | "wrong-phase";

export type DeckProblem =
  | { type: "too-few-players"; players: number; least: number }
  | { type: "too-many-players"; players: number; most: number }
  | { type: "no-mafia"; players: number }
  | { type: "too-many-roles"; players: number; roles: number }
  | { type: "too-many-mafia"; players: number; mafia: number }
  | { type: "already-ended"; players: number }
  | { type: "deal-does-not-fit"; deck: Readonly<Record<RoleId, number>> };

export type MafiaReason = DeckProblem | { type: Objection; move: string; phase: Phase };

export function unplayable(problem: DeckProblem): Refusal {
  return new Refusal("bad-rules", { game: "mafia", ...problem });
}

export function illegal(type: Objection, move: string, phase: Phase): Refusal {
  const reason = { game: "mafia", type, move, phase };
  return new Refusal("illegal-move", reason);
}
