import type { Deck } from "../../../games/mafia/deck.ts";
import type { MafiaRules } from "../../../games/mafia/rules.ts";
import type { Catalogue, Language } from "../../language.ts";
import { namesOf } from "../names/index.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const mafiaBriefing: Catalogue<typeof en> = { en, zh };

/** A minute's reading, each part a few short paragraphs. */
export interface BriefingLines {
  readonly premise: string;
  readonly turns: readonly string[];
  readonly end: readonly string[];
}

export function briefingOf(language: Language, rules: MafiaRules, deck: Deck): BriefingLines {
  const text = mafiaBriefing[language];
  const names = namesOf(language, rules);
  const paragraph = (...sentences: (string | false)[]): string =>
    sentences.filter(Boolean).join(language === "zh" ? "" : " ");
  const night = (deck.healer > 0 ? text.nightWithHealer : text.night)(names);
  const day = paragraph(
    text.nominations[rules.nominations],
    rules.defence && rules.nominations !== "none" && text.defence,
    rules.ballot === "secret" && text.secret,
    rules.abstain && text.abstain,
  );
  return {
    premise: text.premise(names),
    turns: [
      text.start[rules.start],
      ...(rules.start === "day" ? [day, night] : [night, day]),
      paragraph(text.claims[rules.claims], text.reveal[rules.reveal]),
    ],
    end: [text.townWins(names), text.ending[rules.ending](names.sides)],
  };
}
