// Hints that spare a server work. They change nothing that anyone is shown.

import type { Viewer } from "../../engine/game.ts";
import { viewersOf } from "./ghosts.ts";
import type { MafiaMove } from "./moves.ts";
import { witnessesOfPick } from "./night/step.ts";
import type { MafiaState } from "./state.ts";

/** Votes and picks can be changed, so making one opens or closes no move (M5, M12). */
export function standsStill(before: MafiaState, after: MafiaState): boolean {
  const { phase } = after.stage;
  return (
    (phase === "vote" || phase === "elect" || phase === "night") &&
    before.steps === after.steps &&
    before.living === after.living &&
    before.shown === after.shown &&
    before.findings === after.findings &&
    before.clues === after.clues
  );
}

export function privyTo(state: MafiaState, { seat, type }: MafiaMove): readonly Viewer[] {
  if (seat === undefined) return viewersOf(state);
  if (state.stage.phase === "night") return witnessesOfPick(state, seat);
  const isOpenVote = state.rules.ballot === "open" && (type === "vote" || type === "pass");
  return isOpenVote ? [] : [seat];
}
