import { TABLE_SIZE } from "../../../games/reversal/rules.ts";
import type { ReversalEvent, ReversalView } from "../../../games/reversal/types.ts";
import type { Catalogue, Language } from "../../language.ts";
import { type Terms, termsOf } from "../terms.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const eventText: Catalogue<typeof en> = { en, zh };

export function sentenceOf(language: Language, view: ReversalView, event: ReversalEvent): string {
  // Each message is typed against its own event; only this look-up by name is not.
  const message = eventText[language].events[event.type] as (e: ReversalEvent, t: Terms) => string;
  return message(event, termsOf(language, view));
}

/** All that a viewer has witnessed, a line an event. A tournament's lines name their table. */
export function storyOf(language: Language, view: ReversalView): string[] {
  const { table } = termsOf(language, view);
  return view.events.map((event) => {
    const sentence = sentenceOf(language, view, event);
    if (view.players.length === TABLE_SIZE || !("table" in event)) return sentence;
    return eventText[language].atTable(table(event.table), sentence);
  });
}
