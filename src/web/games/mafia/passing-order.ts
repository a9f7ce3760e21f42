// Whom a shared phone calls, and when it hides a screen. Each view here is the table's.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { awaitedOf } from "../../../games/mafia/day/preview.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { livingOf } from "../../../games/mafia/reading.ts";
import type { Language } from "../../../text/language.ts";
import { entryOf } from "../../../text/message.ts";
import { lendingText } from "../../../text/messages/lending.ts";
import type { Lap } from "../passing.ts";
import { callOf } from "./strip/cues.ts";
import { SLOW_NIGHT_MS } from "./strip/pace.ts";

export function isAwaited(view: MafiaView, seat: Seat): boolean {
  return view.speaker === seat || awaitedOf(view).includes(seat);
}

/** It ends with the step, or with an answer that the table has seen. */
export function scopeOf(view: MafiaView, seat: Seat): string {
  // Each speech is a step, and one who is reading their strip need not stop for the next speaker.
  if (view.speaker !== undefined && view.speaker !== seat) return view.phase;
  const { ready, voted, vote, nominee, stands, offer } = at(view.players, seat);
  return [view.step, ready, voted, vote, nominee, stands, offer].map(String).join();
}

/** Each watch, and each moment at which any phone's strip would ask to be held. */
export function lapOf(view: MafiaView): Lap | undefined {
  if (view.phase === "night") return { id: view.step, repeatsAfterMs: SLOW_NIGHT_MS };
  const news = callOf(view);
  return news === undefined ? undefined : { id: news };
}

/** A step's own offer is made only to a phone on which someone can take it up. */
export function offerOf(view: MafiaView, language: Language, seats: readonly Seat[]): string {
  const { offers, offer } = lendingText[language].mafia;
  const able = view.voters ?? livingOf(view);
  const isOpenToThem = seats.some((seat) => able.includes(seat));
  return (isOpenToThem ? entryOf(offers, view.phase) : undefined) ?? offer;
}
