// What a player may say or show by day and in the showdown, whatever the step.

import type { Seat } from "../../../engine/game.ts";
import type { Objection } from "../refusals.ts";
import { ROLES } from "../roles/index.ts";
import type { Phase } from "../rules.ts";
import { halfOf, hasVoice, isAlive, type MafiaState, roleOf } from "../state.ts";

const TALK_A_DAY = 5;
const ACCUSATIONS_A_DAY = 3;

export function isDaylight(phase: Phase): boolean {
  return halfOf(phase) === "day" || phase === "showdown";
}

/** M15 */
export function objectToShow(state: MafiaState, seat: Seat): Objection | null {
  const { mayShow, votesWhenShown } = ROLES[roleOf(state, seat)];
  const { phase } = state.stage;
  if (!mayShow?.(state.rules)) return "no-badge";
  // A card that is shown for its vote has no business in the showdown, which has no ballot.
  if (!isDaylight(phase) || (votesWhenShown && phase === "showdown")) return "wrong-phase";
  return state.shown.includes(seat) ? "already-shown" : null;
}

/** M16 */
export function objectToTalk(state: MafiaState, seat: Seat): Objection | null {
  if (state.rules.claims === "forbidden") return "claims-forbidden";
  if (!isDaylight(state.stage.phase)) return "wrong-phase";
  return talkLeft(state, seat) === 0 ? "talked-out" : null;
}

/** How many more claims and reports a seat may make just now. */
export function talkLeft(state: MafiaState, seat: Seat): number {
  if (
    state.rules.claims === "forbidden" ||
    !isDaylight(state.stage.phase) ||
    !hasVoice(state, seat)
  )
    return 0;
  return TALK_A_DAY - state.talked.filter((talker) => talker === seat).length;
}

/** C27 */
export function objectToAccusation(state: MafiaState, seat: Seat, target: Seat): Objection | null {
  if (!isDaylight(state.stage.phase)) return "wrong-phase";
  if (target === seat) return "not-yourself";
  return accusationsLeft(state, seat) === 0 ? "accused-enough" : null;
}

export function accusationsLeft(state: MafiaState, seat: Seat): number {
  if (!isDaylight(state.stage.phase) || !isAlive(state, seat)) return 0;
  return ACCUSATIONS_A_DAY - state.accused.filter((accuser) => accuser === seat).length;
}
