import { Refusal } from "../../engine/refusal.ts";
import { type Ending, NIGHT_ACTS, type Phase, type RoleId } from "./rules.ts";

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
  | "no-repeat"
  | "no-self-save"
  | "not-tonight"
  | "used-up"
  | "not-the-victim"
  | "one-potion"
  | "save-and-poison"
  | "name-two"
  | "already-charmed"
  | "must-pick"
  | "cannot-shoot"
  | "no-last-words"
  | "no-vote"
  | "target-has-no-vote"
  | "spared-already"
  | "tied-do-not-vote"
  | "candidates-do-not-vote"
  | "not-standing"
  | "open-first"
  | "not-a-neighbour"
  | "cannot-duel"
  | "cannot-confess"
  | "accused-enough"
  | "wrong-phase";

export type DeckProblem =
  | { type: "too-few-players"; players: number; least: number }
  | { type: "too-many-players"; players: number; most: number }
  | { type: "no-mafia"; players: number }
  | { type: "too-many-roles"; players: number; roles: number }
  | { type: "too-many-mafia"; players: number; mafia: number }
  | { type: "already-ended"; players: number }
  /** C1. `roles` counts the pack's roles, which take the places of `mafia` plain ones. */
  | { type: "pack-too-small"; players: number; mafia: number; roles: number }
  | { type: "only-one"; role: RoleId }
  | { type: "never-alone"; role: RoleId }
  | { type: "needs-role"; role: RoleId; needs: RoleId }
  | { type: "ending-needs-two-sides"; role: RoleId; ending: Ending }
  /** The role is null where the weighted vote is the captain's. */
  | { type: "ballot-shows-weight"; role: RoleId | null }
  /** Blind odds cannot be exact with this role, or else with this ending. */
  | { type: "odds-unknown"; role: RoleId | null; ending: Ending }
  | { type: "not-in-the-deck"; wish: string }
  | { type: "deal-does-not-fit"; deck: Readonly<Partial<Record<RoleId, number>>> };

export type MafiaReason = DeckProblem | { type: Objection; move: string; phase: Phase };

/** Moves that only some roles may make, or make at some players. */
const OF_A_ROLE: readonly string[] = [...NIGHT_ACTS, "shake", "shoot", "duel", "confess", "show"];

/**
 * Whether an onlooker might learn a role from this refusal. It goes by the move and not by the
 * objection, or a discreet answer would itself single some roles out.
 */
export function mayTellRole(reason: MafiaReason): boolean {
  if (!("move" in reason)) return false;
  const { move, phase } = reason;
  return (
    OF_A_ROLE.includes(move) || (move === "pass" && (phase === "night" || phase === "showdown"))
  );
}

export function unplayable(problem: DeckProblem): Refusal {
  return new Refusal("bad-rules", { game: "mafia", ...problem });
}

export function illegal(type: Objection, move: string, phase: Phase): Refusal {
  const reason = { game: "mafia", type, move, phase };
  return new Refusal("illegal-move", reason);
}
