// A death and what follows from it at once: the card, a place in the queue, grief and new roles.

import type { Seat } from "../../engine/game.ts";
import { changeRoles } from "./changes.ts";
import { type Draft, tell } from "./draft.ts";
import { isOnlooker, tellNights } from "./ghosts.ts";
import { ROLES } from "./roles/index.ts";
import { type RoleId, rolesIn } from "./rules.ts";
import { isAlive, type MafiaState, roleOf, type Turn } from "./state.ts";

export interface Death {
  readonly seat: Seat;
  readonly cause: "night" | "poison" | "lynching" | "grief" | "shot" | "duel" | "confession";
  /** Whether they died in the night, or of grief for one who did. */
  readonly byNight?: boolean;
}

/** What the table learns of a player who is out. */
export interface Remains {
  readonly seat: Seat;
  readonly role?: RoleId;
}

export function showCard({ state }: Draft, seat: Seat): RoleId {
  if (!state.shown.includes(seat)) state.shown = [...state.shown, seat];
  return roleOf(state, seat);
}

/** Takes a player out, and returns what the table learns of them (M17). */
export function takeOut(draft: Draft, seat: Seat, wasLynched: boolean): Remains {
  const { state } = draft;
  state.living = state.living.filter((other) => other !== seat);
  state.quietHalves = 0;
  state.lastOut = seat;
  if (isOnlooker(state, seat)) tellNights(draft, [seat]);
  const { reveal } = state.rules;
  if (reveal === "none" || (reveal === "lynched" && !wasLynched)) return { seat };
  return { seat, role: showCard(draft, seat) };
}

/** Kills a player and gives them their place in the queue. The caller announces it, then mourns. */
export function kill(draft: Draft, death: Death): Remains {
  const { state } = draft;
  const { seat, cause } = death;
  if (hasTurns(state)) {
    state.unburied = [...state.unburied, seat];
    state.queue = [...state.queue, lastTurnOf(state, death)];
    if (seat === state.captain)
      state.queue = [...state.queue, { phase: "bequeath", speaker: seat }];
  }
  return takeOut(draft, seat, cause === "lynching");
}

/** Ends a round of deaths: a lover follows (C12), and then the living change (C11). */
export function mourn(draft: Draft, dead: readonly Seat[], byNight = false): void {
  const { state } = draft;
  const { lovers, round } = state;
  const seat = lovers?.seats.find((lover) => isAlive(state, lover));
  if (lovers?.seats.some((lover) => dead.includes(lover)) && seat !== undefined) {
    state.lovers = { ...lovers, grieved: seat };
    tell(draft, "everyone", {
      type: "grieved",
      round,
      ...kill(draft, { seat, cause: "grief", byNight }),
    });
  }
  changeRoles(draft);
}

/** Whether a death can ever bring a turn at this table. */
function hasTurns({ rules, deck }: MafiaState): boolean {
  if (rules.lastWords !== "never" || rules.captain !== "none") return true;
  return rolesIn(deck).some((role) => ROLES[role].shoots);
}

/** C13 */
function lastTurnOf(state: MafiaState, { seat, cause, byNight = false }: Death): Turn {
  const { lastWords, lastShot } = state.rules;
  const isLaterNight = byNight && state.round > 1;
  const disarmed = cause === "confession" || cause === "duel";
  const isSpoilt = lastShot === "not-poisoned" && (cause === "poison" || cause === "grief");
  return {
    phase: "last",
    speaker: seat,
    words: lastWords === "always" || (lastWords === "except-later-nights" && !isLaterNight),
    disarmed,
    mayShoot: ROLES[roleOf(state, seat)].shoots === true && !disarmed && !isSpoilt,
  };
}
