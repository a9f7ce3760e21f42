// What a step lacked when it was closed without its answers (M23, C25). None of this changes a game.
// It is kept so that a screen or a story can say what decided a thing that no player chose.

import type { Seat } from "../../engine/game.ts";
import { votersIn } from "./day/votes.ts";
import type { Draft } from "./draft.ts";
import { isJoint, openPicks, usablePowers } from "./night/picks.ts";
import { type KnownLapse, livingPack, type MafiaState } from "./state.ts";
import { couldShoot } from "./turns.ts";

/** As a watch closes. `isDrawn` says that the pack's victim is about to be settled by lot. */
export function keepLapses({ state }: Draft, isDrawn: boolean): void {
  const { round, living } = state;
  const picks = openPicks(state);
  const isIdle = (seat: Seat): boolean =>
    !picks.some((pick) => pick.seat === seat) &&
    usablePowers(state, seat).some((power) => !power.joint);
  const lapses = living
    .filter(isIdle)
    .map((seat): KnownLapse => ({ lapse: { type: "unused", round, seat }, knownTo: [seat] }));
  if (isDrawn) {
    const wereSplit = picks.some((pick) => isJoint(state, pick));
    lapses.push({ lapse: { type: "drawn", round, wereSplit }, knownTo: livingPack(state) });
  }
  if (lapses.length > 0) state.lapses = [...state.lapses, ...lapses];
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
      return rules.nominations === "three" ? [] : living.filter(notAmong(stage.nominations));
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
