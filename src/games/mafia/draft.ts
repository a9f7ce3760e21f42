import type { Dice } from "../../engine/dice.ts";
import type { Audience, Told } from "../../engine/game.ts";
import type { MafiaEvent } from "./events.ts";
import type { MafiaState, Stage } from "./state.ts";

/**
 * The next state while one move is worked out: a shallow copy whose fields may be replaced,
 * though nothing inside them is changed, and the events told so far.
 */
export interface Draft {
  readonly state: { -readonly [Field in keyof MafiaState]: MafiaState[Field] };
  readonly told: Told<MafiaEvent>[];
  readonly dice: Dice;
  /** Set by whatever ends the day. What follows is worked out once the move itself has been. */
  isDayOver: boolean;
}

export function draftOf(state: MafiaState, dice: Dice): Draft {
  return { state: { ...state }, told: [], dice, isDayOver: false };
}

export function tell(draft: Draft, to: Audience, event: MafiaEvent): void {
  draft.told.push({ to, event });
}

/** Opens a new step, which makes moves meant for the last one stale. */
export function openStep({ state }: Draft, stage: Stage): void {
  state.stage = stage;
  state.steps++;
}
