import type { Seat, Viewer } from "../../engine/game.ts";
import { type Draft, tell } from "./draft.ts";
import type { Night } from "./events.ts";
import { ghostsSeeAll, isAlive, type MafiaState } from "./state.ts";

/** C15: the new dead are no ghosts while anyone still has a turn to take. */
export function isGhost(state: MafiaState, seat: Seat): boolean {
  return !isAlive(state, seat) && !state.unburied.includes(seat);
}

/** M18: whether a viewer sees every role, pick and finding while the game goes on. */
export function isOnlooker(state: MafiaState, viewer: Viewer): boolean {
  if (viewer === "narrator") return true;
  return viewer !== null && ghostsSeeAll(state.rules) && isGhost(state, viewer);
}

export function viewersOf(state: MafiaState): Viewer[] {
  return [...state.roles.keys(), null, "narrator"];
}

export function onlookersOf(state: MafiaState): Viewer[] {
  return viewersOf(state).filter((viewer) => isOnlooker(state, viewer));
}

export function keepNight(draft: Draft, night: Night): void {
  draft.state.nights = [...draft.state.nights, night];
  tell(draft, onlookersOf(draft.state), { type: "night-told", ...night });
}

/** Catches viewers up on every night that has ended. */
export function tellNights(draft: Draft, viewers: readonly Viewer[]): void {
  for (const night of draft.state.nights) tell(draft, viewers, { type: "night-told", ...night });
}

/** Makes ghosts of the new dead. */
export function layToRest(draft: Draft): void {
  const { state } = draft;
  const { unburied } = state;
  state.unburied = [];
  for (const seat of unburied) if (isOnlooker(state, seat)) tellNights(draft, [seat]);
}
