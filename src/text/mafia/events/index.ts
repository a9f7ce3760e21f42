import { at } from "../../../engine/plain.ts";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaScene } from "../../../games/mafia/view.ts";
import type { Catalogue, Language } from "../../language.ts";
import { spokenText } from "../bot-talk/index.ts";
import { namesOf } from "../names/index.ts";
import type { Cast } from "./cast.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const mafiaEvents: Catalogue<typeof en> = { en, zh };

type Table = Pick<MafiaScene, "rules" | "players">;

export function castOf(language: Language, { rules, players }: Table): Cast {
  return {
    names: namesOf(language, rules),
    who: (seat) => at(players, seat).name,
    said: (text) => spokenText(text, language, players),
  };
}

/** An event in plain words. It says all that the event holds, secrets included. */
export function sentenceOf(language: Language, table: Table, event: MafiaEvent): string {
  // The compiler cannot see that an event's type picks the wording for that very event.
  const word = mafiaEvents[language].events[event.type] as (it: MafiaEvent, cast: Cast) => string;
  return word(event, castOf(language, table));
}
