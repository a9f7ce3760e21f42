import type { ReversalView, TableEvent } from "../../games/reversal/types.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { sentenceOf } from "./events.ts";

/** One play and all that came of it. */
export interface Entry {
  readonly key: number;
  readonly text: string;
  /** The same without the viewer's secrets, fit to be read aloud. */
  readonly aloud: string;
}

type Type = TableEvent["type"];

const UNTOLD: readonly Type[] = ["table-set", "dealt", "drew"];
const SECRET: readonly Type[] = ["exchanged", "shown"];
const OPENS: readonly Type[] = ["played", "declined", "advanced", "removed", "eliminated"];
/** These announce the play or the fall that follows, which belongs to the same entry. */
const LEADS: readonly Type[] = ["advanced", "called", "removed"];

/** The last few plays at a table, oldest first. */
export function recentPlays(
  language: Language,
  view: ReversalView,
  table: number,
  most: number,
): Entry[] {
  const plays: TableEvent[][] = [];
  for (const event of view.events) {
    if (!("table" in event) || event.table !== table || UNTOLD.includes(event.type)) continue;
    const play = plays.at(-1);
    const isLed = LEADS.some((type) => type === play?.at(-1)?.type);
    if (play && (isLed || !OPENS.includes(event.type))) play.push(event);
    else plays.push([event]);
  }
  const inWords = (events: readonly TableEvent[]): string =>
    joined(
      language,
      "sentences",
      events.map((event) => sentenceOf(language, view, event)),
    );
  return [...plays.entries()].slice(-most).map(([key, events]) => ({
    key,
    text: inWords(events),
    aloud: inWords(events.filter(({ type }) => !SECRET.includes(type))),
  }));
}
