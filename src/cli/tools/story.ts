// A view's events, a sentence a line, in paragraphs.
import { isLongerThan } from "../../engine/plain.ts";
import type { AnyView } from "../../games/index.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { joined } from "../../text/join.ts";
import { happeningSentence, inHindsight } from "../../text/mafia/hindsight.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { isolated } from "../../text/message.ts";
import { storyOf as reversalStory } from "../../text/reversal/events.ts";

/** A name is told thousands of times, so a very long one would make gigabytes of a small file. */
const LONGEST_NAME_TOLD = 100;

export function shortened(name: string): string {
  if (!isLongerThan(name, LONGEST_NAME_TOLD)) return name;
  return `${[...name].slice(0, LONGEST_NAME_TOLD).join("")}…`;
}

export function storyOf(view: AnyView): Iterable<string> {
  if (view.game === "mafia") return mafiaStory(withShortNames(view));
  return ["", ...reversalStory("en", withShortNames(view))];
}

function withShortNames<View extends AnyView>(view: View): View {
  const players = view.players.map((player) => ({ ...player, name: shortened(player.name) }));
  return { ...view, players };
}

const HEADINGS: readonly string[] = [
  "night-fell",
  "election-opened",
  "day-began",
  "showdown-began",
  "ended",
];
const SMALL_TALK: readonly string[] = ["readied", "cast"];

function* mafiaStory(view: MafiaView): Iterable<string> {
  const names = namesOf("en", view.rules);
  // The room learns what happened in the nights only at the end, but a story tells it in order.
  const story = view.you === null && view.result ? inHindsight(view) : view.events;
  for (const told of story) {
    if (SMALL_TALK.includes(told.type)) continue;
    if (told.type === "spoke" && !told.text && !("unanswered" in told)) continue;
    const sentence = happeningSentence("en", view, told);
    yield* HEADINGS.includes(told.type) ? ["", sentence] : [`  ${sentence}`];
  }
  yield* view.players.flatMap(({ name, role }, seat) => {
    const earlier = view.changes.filter((change) => change.seat === seat).map(({ from }) => from);
    const titles = role ? [...earlier, role].map((each) => names[each].title) : [];
    return role ? [`  ${isolated(name)}: ${joined("en", "steps", titles)}`] : [];
  });
}
