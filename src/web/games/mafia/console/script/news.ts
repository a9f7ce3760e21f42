// What the table has yet to be told: the morning's news, a lynching, a removal or a handshake.

import type { MafiaEvent } from "../../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { narrate, OPENERS } from "../../../../../text/mafia/narration/index.ts";
import { settingOf, welcomeTo } from "../../../../../text/mafia/narration/setting.ts";
import { timeOfBeat } from "../../beats/staging.ts";
import { buttons, type Cue, type Notes, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

/** The narrator's lines for an event, or else for the present step. */
export function linesFor(
  { language, seed }: Prompter,
  view: MafiaView,
  beat?: MafiaEvent,
): Pick<Cue, "sting"> & { readonly say: readonly string[] } {
  const lines = narrate(view, { language, seed, beat });
  return { say: lines.map(({ text }) => text), sting: lines[0]?.sting };
}

/**
 * The story of the night, where the rules ask for one. The plain line is left out, because it tells
 * players to choose a name on their phones.
 */
export function nightfall(prompter: Prompter, view: MafiaView): readonly string[] {
  return view.rules.narration === "story" ? linesFor(prompter, view).say : [];
}

const OUTCOMES: readonly MafiaEvent["type"][] = ["killed", "quiet-night", "lynched", "spared"];

/** The event that opened the present step, and each removal since. */
function newsOf({ events, phase }: MafiaView): MafiaEvent[] {
  const told = events.filter(
    ({ type }) =>
      OPENERS.includes(type) || OUTCOMES.includes(type) || ["removed", "shook"].includes(type),
  );
  const opened = told.findLastIndex(({ type }) => OPENERS.includes(type));
  const cause = told[opened - 1];
  const isOverOrNearly = phase === "over" || phase === "showdown";
  const isNews =
    cause &&
    (OUTCOMES.includes(cause.type) ||
      (isOverOrNearly && ["removed", "shook"].includes(cause.type)));
  return [...(isNews ? [cause] : []), ...told.slice(opened + 1)];
}

function idOf(event: MafiaEvent): string {
  if ("seat" in event) return `news/${event.type}/${event.seat}`;
  return `news/${event.type}/${"round" in event ? event.round : ""}`;
}

/** The notes of a narrator who need not tell the news so far. */
export function asTold(view: MafiaView): Notes {
  return Object.fromEntries(newsOf(view).map((event) => [idOf(event), [0]]));
}

export function* newsScript(prompter: Prompter, view: MafiaView, hasRealCards = false): Script {
  const { text, calls, who } = prompter;
  for (const event of newsOf(view)) {
    const { say, sting } = linesFor(prompter, view, event);
    const isDawn = event.type === "killed" || event.type === "quiet-night";
    const hasDied = event.type === "killed" || event.type === "lynched" || event.type === "removed";
    const cardAdvice = hasDied && event.role ? text.news.turnCard : text.news.keepCard;
    yield {
      id: idOf(event),
      time: timeOfBeat(view, event),
      title: isDawn ? text.news.morning : text.news.title,
      say: isDawn ? [calls.openEyes, ...say] : say,
      sting,
      aside: hasRealCards && hasDied ? cardAdvice({ name: who(event.seat) }) : undefined,
      show: { type: "news", event },
      ask: buttons(text.next),
    };
  }
}

/** The words that set the scene, where the rules ask for a story or the table has a place. */
export function openingOf({ language, seed }: Prompter, { rules }: MafiaView): string[] {
  // The place belongs to the room, and not to one of its matches.
  const [room = ""] = seed.split("/");
  return welcomeTo(settingOf(rules, language, room), rules, language);
}
