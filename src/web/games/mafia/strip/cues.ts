// When the strip shows itself by day, or asks to be held. Both go by public events alone, so a
// phone with news behaves as one with none.

import { waitsForADeath } from "../../../../games/mafia/night/news.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { isDawn, livingOf, since } from "../../../../games/mafia/reading.ts";
import { rolesIn } from "../../../../games/mafia/rules.ts";

/** Names this morning. A dawn that was held for an election is a second one (C16). */
export function morningOf(view: MafiaView): string | undefined {
  const nights = view.events.filter(({ type }) => type === "night-fell").length;
  if (nights === 0 || view.phase === "night") return undefined;
  return `${nights} ${since(view, "night-fell").some(isDawn) ? "dawn" : "held"}`;
}

/** Names the latest moment of the day at which anyone may have been told something. */
export function callOf(view: MafiaView): string | undefined {
  const living = livingOf(view).length;

  const mayHaveChanged =
    rolesIn(view.deck).some(waitsForADeath) &&
    view.phase !== "night" &&
    living < view.players.length;
  return mayHaveChanged ? `${morningOf(view)} ${living}` : morningOf(view);
}
