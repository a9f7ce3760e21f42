// What a step lacked when it was closed without its answers (M23, C25). None of this changes a game.
// It is kept so that a screen or a story can say what decided a thing that no player chose.

import type { Seat } from "../../engine/game.ts";
import { takesFirstThree } from "./day/count.ts";
import { votersIn } from "./day/votes.ts";
import type { Draft } from "./draft.ts";
import type { NightPick } from "./events.ts";
import { isJoint, openPicks, usablePowers } from "./night/picks.ts";
import { type KnownLapse, type Lapse, livingPack, type MafiaState } from "./state.ts";
import { couldShoot } from "./turns.ts";

/** As a watch closes. `victims` are those among whom the pack's is about to be settled, if any. */
export function keepLapses({ state }: Draft, victims: readonly (Seat | null)[]): void {
  const { round, living } = state;
  const picks = openPicks(state);
  const isIdle = (seat: Seat): boolean =>
    !picks.some((pick) => pick.seat === seat) &&
    usablePowers(state, seat).some((power) => !power.joint);
  const lapses = living
    .filter(isIdle)
    .map((seat): KnownLapse => ({ lapse: { type: "unused", round, seat }, knownTo: [seat] }));
  const draw = drawAmong(state, victims);
  if (draw) lapses.push({ lapse: draw, knownTo: livingPack(state) });
  if (lapses.length > 0) state.lapses = [...state.lapses, ...lapses];
}

/** The lot that settles the victim, be it the game's own or a narrator's. */
function drawAmong(state: MafiaState, victims: readonly (Seat | null)[]): Lapse | null {
  const { round } = state;
  const wanted = openPicks(state).filter((pick) => isJoint(state, pick));
  if (victims.length > 1) return { type: "drawn", round, wereSplit: wanted.length > 0 };
  return wasDrawn(wanted, victims[0])
    ? { type: "drawn", round, wereSplit: true, byNarrator: true }
    : null;
}

/** Whether some of the pack's picks name a victim, and only because a narrator drew that name. */
export function wasDrawn(picks: readonly NightPick[], victim: Seat | null | undefined): boolean {
  const backing = picks.filter(({ target }) => target === victim);
  return backing.length > 0 && backing.every(({ narrated }) => narrated === "drawn");
}

/** Closes a step, and marks its first news with the seats that all could see it was waiting for. */
export function closeUnanswered(draft: Draft, close: (draft: Draft) => void): void {
  const unanswered = awaitedInPublic(draft.state);
  close(draft);
  if (unanswered.length === 0) return;
  // A sealed ballot shows its votes ahead of its count.
  const place = draft.told.findIndex(
    ({ to, event }) => to === "everyone" && event.type !== "voted",
  );
  const first = draft.told[place];
  if (first) draft.told[place] = { ...first, event: { ...first.event, unanswered } };
}

/** Those who have a choice still to make. A speech is none, and who has picked at night is secret. */
function awaitedInPublic(state: MafiaState): readonly Seat[] {
  const { stage, living, rules } = state;
  const notAmong = (made: readonly { readonly seat: Seat | null }[]) => (seat: Seat) =>
    !made.some((answer) => answer.seat === seat);
  switch (stage.phase) {
    case "vote":
    case "elect":
      return votersIn(state, stage).filter(notAmong(stage.votes));
    case "stand":
      return living.filter((seat) => !stage.answered.includes(seat));
    case "nominate":
      // With `three`, nobody owes a name, and each that is drawn has news of its own.
      return takesFirstThree(rules) ? [] : living.filter(notAmong(stage.nominations));
    case "last":
      return couldShoot(state, stage) ? [stage.speaker] : [];
    case "bequeath":
      return [stage.speaker];
    case "speech":
      return stage.next ? [] : [stage.speaker];
    default:
      return [];
  }
}
