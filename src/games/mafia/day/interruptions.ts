// The two ways in which one player can break into a day: a duel and a confession.

import type { Seat } from "../../../engine/game.ts";
import { kill, mourn, showCard } from "../deaths.ts";
import { type Draft, tell } from "../draft.ts";
import { breakDawn, goOn } from "../flow.ts";
import type { Objection } from "../refusals.ts";
import { ROLES } from "../roles/index.ts";
import type { Phase } from "../rules.ts";
import { isElection, isOfPack, type MafiaState, roleOf } from "../state.ts";

export const OPEN_TO_DUELS: ReadonlySet<Phase> = new Set(["discuss", "speech"] as const);

/** C19 */
export function objectToDuel(state: MafiaState, seat: Seat, target: Seat): Objection | null {
  const { phase } = state.stage;
  if (!ROLES[roleOf(state, seat)].duels) return "cannot-duel";
  if (!OPEN_TO_DUELS.has(phase)) return "wrong-phase";
  // Nothing but a duel shows a living knight's card.
  if (state.shown.includes(seat)) return "used-up";
  return seat === target ? "not-yourself" : null;
}

export function duel(draft: Draft, by: Seat, target: Seat): void {
  const { state } = draft;
  const { stage, round } = state;
  const as = showCard(draft, by);
  const seat = isOfPack(state, target) ? target : by;
  const remains = kill(draft, { seat, cause: "duel" });
  tell(draft, "everyone", {
    type: "duelled",
    round,
    by,
    as,
    target,
    ...remains,
    ...(seat === by && { role: as }),
  });
  mourn(draft, [seat]);
  const speakers = stage.phase === "speech" && stage.next ? [stage.speaker, ...stage.next] : null;
  if (seat === target) draft.isDayOver = true;
  else goOn(draft, { type: "talk", speakers });
}

export const OPEN_TO_CONFESSION: ReadonlySet<Phase> = new Set([
  "stand",
  "campaign",
  "discuss",
  "speech",
  "nominate",
  "defence",
] as const);

/** C20 */
export function objectToConfession(state: MafiaState, seat: Seat): Objection | null {
  if (!state.rules.confess || !isOfPack(state, seat)) return "cannot-confess";
  return OPEN_TO_CONFESSION.has(state.stage.phase) ? null : "wrong-phase";
}

export function confess(draft: Draft, seat: Seat): void {
  const { state } = draft;
  const role = showCard(draft, seat);
  kill(draft, { seat, cause: "confession" });
  tell(draft, "everyone", { type: "confessed", round: state.round, seat, role });
  mourn(draft, [seat]);
  if (isElection(state.stage.phase))
    tell(draft, "everyone", { type: "elected", seat: null, by: "confession" });
  if (state.held) breakDawn(draft, state.held, "day");
  else draft.isDayOver = true;
}
