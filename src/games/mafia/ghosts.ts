import type { Seat, Viewer } from "../../engine/game.ts";
import { type Draft, tell } from "./draft.ts";
import type { RoleId } from "./rules.ts";
import { isAlive, type MafiaState, roleOf } from "./state.ts";

/** M18: whether a viewer sees every role, pick and finding while the game goes on. */
export function watches(state: MafiaState, viewer: Viewer): boolean {
  if (viewer === "narrator") return true;
  return viewer !== null && state.rules.ghosts !== "blind" && !isAlive(state, viewer);
}

export function viewersOf(state: MafiaState): Viewer[] {
  return [...state.roles.keys(), null, "narrator"];
}

export function watchersOf(state: MafiaState): Viewer[] {
  return viewersOf(state).filter((viewer) => watches(state, viewer));
}

/** Takes a player out, and returns what the table learns of them (M17). */
export function bury(draft: Draft, seat: Seat, wasLynched: boolean): { seat: Seat; role?: RoleId } {
  const { state } = draft;
  state.living = state.living.filter((other) => other !== seat);
  state.quietHalves = 0;
  if (watches(state, seat)) tellNights(draft, [seat]);
  const { reveal } = state.rules;
  if (reveal === "none" || (reveal === "lynched" && !wasLynched)) return { seat };
  state.shown = [...state.shown, seat];
  return { seat, role: roleOf(state, seat) };
}

/** Catches viewers up on every night that has ended. */
export function tellNights(draft: Draft, viewers: readonly Viewer[]): void {
  for (const night of draft.state.nights) tell(draft, viewers, { type: "night-told", ...night });
}
