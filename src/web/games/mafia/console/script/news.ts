// What the table has yet to be told: each death, an election's result, or a handshake.

import type { MafiaEvent } from "../../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { isDawn, isDeparture } from "../../../../../games/mafia/reading.ts";
import { isTurn } from "../../../../../games/mafia/state.ts";
import { narrate } from "../../../../../text/mafia/narration/index.ts";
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

type Types = readonly MafiaEvent["type"][];

/** The steps by which news goes stale. A turn or a speech is none, since a bot may be quick with it. */
const STEPS: Types = [
  "night-fell",
  "day-began",
  "nominations-opened",
  "defence-opened",
  "ballot-opened",
  "showdown-began",
  "ended",
];

/** News that is the first thing that its move tells. */
const DEEDS: Types = [
  "lynched",
  "spared",
  "pardoned",
  "removed",
  "duelled",
  "confessed",
  "elected",
  "bequeathed",
  "shook",
];

const NEWS: Types = [...DEEDS, "killed", "quiet-night", "grieved", "shot"];

export interface News {
  readonly event: MafiaEvent;
  /** Its place among the view's events. */
  readonly index: number;
  /** Another move has been made since the one that brought it. */
  readonly isPast: boolean;
}

/** What led to the present step, and all that has happened in it. */
export function newsOf(view: MafiaView): News[] {
  const { events, phase } = view;
  const steps = events.flatMap(({ type }, index) => (STEPS.includes(type) ? [index] : []));
  const from = steps.at(isTurn(phase) ? -1 : -2) ?? 0;
  const moved = events.findLastIndex((event, index) => beginsMove(view, event, index));
  const dawn = events.findLastIndex(isDawn);
  return events.flatMap((event, index) => {
    // The table knows who left before the dawn. With real cards, they left before the match began.
    const isKnown = event.type === "removed" && index < dawn;
    const isNews = index >= from && NEWS.includes(event.type) && !isKnown;
    return isNews ? [{ event, index, isPast: index < moved }] : [];
  });
}

/** Whether an event shows that a move of the kind that a narrator makes has begun. */
function beginsMove({ events, captain }: MafiaView, event: MafiaEvent, index: number): boolean {
  switch (event.type) {
    case "spoke":
    case "stood":
    case "withdrew":
    case "showed":
      return true;
    case "watch-began":
    case "killed":
    case "quiet-night": {
      // The first watch comes with nightfall, and a held dawn with the end of the election.
      const marks: Types = [...NEWS, "night-fell", "watch-began"];
      const last = events.slice(0, index).findLast(({ type }) => marks.includes(type))?.type;
      if (event.type === "watch-began") return last !== "night-fell";
      return last === "night-fell" || last === "watch-began" || last === "removed";
    }
    case "speeches-opened":
      // A captain has chosen the way round.
      return captain !== null;
    default:
      return DEEDS.includes(event.type);
  }
}

function idOf(event: MafiaEvent): string {
  if ("seat" in event) return `news/${event.type}/${event.seat}`;
  return `news/${event.type}/${"round" in event ? event.round : ""}`;
}

/** The notes of a narrator who need not tell the news so far. */
export function asTold(view: MafiaView): Notes {
  return Object.fromEntries(newsOf(view).map(({ event }) => [idOf(event), [0]]));
}

export function newsCue(
  prompter: Prompter,
  view: MafiaView,
  news: News,
  hasRealCards = false,
): Cue {
  const { text, who } = prompter;
  const { event, isPast } = news;
  const hasCard = hasRealCards && (isDeparture(event) || event.type === "pardoned");
  const advice = hasCard && (event.role ? text.news.turnCard : text.news.keepCard);
  return {
    id: idOf(event),
    time: timeOfBeat(view, event),
    title: isDawn(event) ? text.news.morning : text.news.title,
    ...linesFor(prompter, view, event),
    aside: hasCard && advice ? advice({ name: who(event.seat) }) : undefined,
    show: { type: "news", event },
    isPast,
    ask: buttons(text.next),
  };
}

export function* newsScript(prompter: Prompter, view: MafiaView): Script {
  for (const news of newsOf(view)) yield newsCue(prompter, view, news);
}

/** The words that set the scene, where the rules ask for a story or the table has a place. */
export function openingOf({ language, seed }: Prompter, { rules }: MafiaView): string[] {
  // The place belongs to the room, and not to one of its matches.
  const [code = ""] = seed.split("/");
  return welcomeTo(settingOf(rules, language, code), rules, language);
}
