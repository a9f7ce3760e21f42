// A view's events, a sentence a line, in paragraphs.
import type { AnyView } from "../../games/index.ts";
import type { MafiaEvent } from "../../games/mafia/events.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { sentenceOf as mafiaSentence } from "../../text/mafia/events.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { storyOf as reversalStory } from "../../text/reversal/events.ts";

export function storyOf(view: AnyView): string[] {
  if (view.game === "mafia") return mafiaStory(view);
  return ["", ...reversalStory("en", view)];
}

const HEADINGS: readonly string[] = ["night-fell", "day-began", "showdown-began", "ended"];
const SMALL_TALK: readonly string[] = ["readied", "cast"];

function mafiaStory(view: MafiaView): string[] {
  const names = namesOf("en", view.rules);
  const events = view.you === null ? withNightsInPlace(view.events) : view.events;
  const lines = events
    .filter(({ type }) => !SMALL_TALK.includes(type))
    .flatMap((event) => {
      const sentence = mafiaSentence("en", view, event);
      return HEADINGS.includes(event.type) ? ["", sentence] : [`  ${sentence}`];
    });
  const cast = view.players.flatMap(({ name, role }) =>
    role ? [`  ${name}: ${names[role].title}`] : [],
  );
  return [...lines, ...cast];
}

/**
 * The room learns what happened in the nights only at the end (M22), but a story tells it in order.
 */
function withNightsInPlace(events: readonly MafiaEvent[]): MafiaEvent[] {
  const nights = events.filter((event) => event.type === "night-told");
  return events
    .filter((event) => event.type !== "night-told")
    .flatMap((event): MafiaEvent[] =>
      event.type === "night-fell"
        ? [event, ...nights.filter(({ round }) => round === event.round)]
        : [event],
    );
}
