// A day's result.

import type { Seat } from "../../../engine/game.ts";
import { kill, mourn, showCard } from "../deaths.ts";
import { type Draft, tell } from "../draft.ts";
import type { DayDecider, Sparing } from "../events.ts";
import { ROLES } from "../roles/index.ts";
import { roleOf } from "../state.ts";

export function lynch(draft: Draft, seat: Seat, by: DayDecider): void {
  const { state } = draft;
  const { round } = state;
  const { whenLynched } = ROLES[roleOf(state, seat)];
  draft.isDayOver = true;
  if (whenLynched === "is-spared") {
    // C18
    state.voteless = [...state.voteless, seat];
    if (seat === state.captain) state.queue = [{ phase: "bequeath", speaker: seat }];
    tell(draft, "everyone", { type: "pardoned", round, by, seat, role: showCard(draft, seat) });
    return;
  }
  // C24
  const card = whenLynched === "wins" && { role: showCard(draft, seat) };
  if (card) state.martyrs = [...state.martyrs, seat];
  state.lynched = seat;
  tell(draft, "everyone", {
    type: "lynched",
    round,
    by,
    ...kill(draft, { seat, cause: "lynching" }),
    ...card,
  });
  mourn(draft, [seat]);
}

export function spare(draft: Draft, by: Sparing): void {
  tell(draft, "everyone", { type: "spared", round: draft.state.round, by });
  draft.isDayOver = true;
}
