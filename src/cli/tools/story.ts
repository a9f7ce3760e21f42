// A view's events, a sentence a line, in paragraphs.
import type { AnyView } from "../../games/index.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { joined } from "../../text/join.ts";
import { happeningSentence, inHindsight } from "../../text/mafia/hindsight.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { isolated } from "../../text/message.ts";
import { storyOf as reversalStory } from "../../text/reversal/events.ts";

export function storyOf(view: AnyView): string[] {
  if (view.game === "mafia") return mafiaStory(view);
  return ["", ...reversalStory("en", view)];
}

const HEADINGS: readonly string[] = [
  "night-fell",
  "election-opened",
  "day-began",
  "showdown-began",
  "ended",
];
const SMALL_TALK: readonly string[] = ["readied", "cast"];

function mafiaStory(view: MafiaView): string[] {
  const names = namesOf("en", view.rules);
  // The room learns what happened in the nights only at the end, but a story tells it in order.
  const story = view.you === null && view.result ? inHindsight(view) : view.events;
  const lines = story
    .filter((told) => !SMALL_TALK.includes(told.type))
    .filter((told) => told.type !== "spoke" || told.text || "unanswered" in told)
    .flatMap((told) => {
      const sentence = happeningSentence("en", view, told);
      return HEADINGS.includes(told.type) ? ["", sentence] : [`  ${sentence}`];
    });
  const cast = view.players.flatMap(({ name, role }, seat) => {
    const earlier = view.changes.filter((change) => change.seat === seat).map(({ from }) => from);
    const titles = role ? [...earlier, role].map((each) => names[each].title) : [];
    return role ? [`  ${isolated(name)}: ${joined("en", "steps", titles)}`] : [];
  });
  return [...lines, ...cast];
}
