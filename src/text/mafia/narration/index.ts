// What the narrator says now: about the beat if there is one, or else about the present step.
import { isSame } from "../../../engine/plain.ts";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { Language } from "../../language.ts";
import type { Line } from "../../speech.ts";
import { factsOf, type News } from "./facts.ts";
import { scriptOf } from "./script.ts";

/** A beat keeps the room waiting, then tells its news, then turns a card. */
export type Reveal = "suspense" | "news" | "card";

export interface Occasion {
  readonly language: Language;
  /**
   * Public text that every device shares, which picks the lines. Written as `CODE/2`, for a room's
   * second match, it keeps the room's city and goes on to lines that the room has not heard.
   */
  readonly seed: string;
  /** The event that every screen is telling. */
  readonly beat?: MafiaEvent | null | undefined;
  /** How far the screens have got with it, so that the voice spoils nothing. */
  readonly reveal?: Reveal;
}

/** The events that begin a step. */
export const OPENERS: readonly MafiaEvent["type"][] = [
  "night-fell",
  "watch-began",
  "turn-began",
  "election-opened",
  "campaign-opened",
  "election-ballot-opened",
  "day-began",
  "speeches-opened",
  "talk-resumed",
  "nominations-opened",
  "defence-opened",
  "ballot-opened",
  "showdown-began",
  "ended",
];

/** Worth a word in the middle of a step. Votes and claims come too thick and fast. */
const ASIDES: readonly News["type"][] = ["nominated", "withdrew", "showed", "offered"];

export function narrate(view: MafiaView, occasion: Occasion): Line[] {
  const { language, beat, reveal = "card" } = occasion;
  const [, seed = occasion.seed, match = 0] = /^(.*)\/(\d{1,6})$/.exec(occasion.seed) ?? [];
  const facts = factsOf(view);
  const { news } = facts;
  const script = scriptOf(facts, language, seed, Number(match));
  const told = beat ? news.findLastIndex((event) => isSame(event, beat)) : -1;
  if (told >= 0 && reveal === "suspense") return script.lead(told);
  if (told >= 0) return [...script.tell(told), ...(reveal === "card" ? script.turn(told) : [])];
  // The talk that follows an election has no event of its own.
  const opened = news.findLastIndex(({ type }) => OPENERS.includes(type) || type === "elected");
  const aside = news.findLastIndex((event) => ASIDES.includes(event.type));
  return [...script.open(opened), ...(aside > opened ? script.tell(aside) : [])];
}
