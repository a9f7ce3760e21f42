import type { BaseEvent, View } from "../../engine/game.ts";
import type { Language } from "../../text/language.ts";
import { sentenceOf as mafia } from "../../text/mafia/events/index.ts";
import { sentenceOf as reversal } from "../../text/reversal/events/index.ts";

type Teller = (language: Language, view: never, event: never) => string;

const TELLERS: Readonly<Record<string, Teller>> = { mafia, reversal };

/** Whole nights, which a ghost is told at once and everyone at the end, would fill the screen. */
const TOO_LONG = ["night-told"];

/** What a viewer has just witnessed, in plain words. */
export function newsOf(language: Language, view: View, events: readonly BaseEvent[]): string {
  // Each game's words are typed for its own events; only this look-up by name is not.
  return events
    .filter(({ type }) => !TOO_LONG.includes(type))
    .map((event) => TELLERS[view.game]?.(language, view as never, event as never))
    .join(" ");
}
