import type { MafiaRules } from "../../../games/mafia/rules.ts";
import type { Catalogue, Language } from "../../language.ts";
import { namesOf } from "../names/index.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const mafiaBriefing: Catalogue<typeof en> = { en, zh };

/** A minute's reading, each part a sentence or two. */
export type BriefingLines = Readonly<
  Record<"premise" | "day" | "night" | "manners" | "townWins" | "otherwise", string>
>;

export function briefingOf(language: Language, rules: MafiaRules): BriefingLines {
  const text = mafiaBriefing[language];
  const names = namesOf(language, rules);
  const paragraph = (...sentences: (string | false)[]): string =>
    sentences.filter(Boolean).join(text.betweenSentences);
  return {
    premise: text.premise(names),
    day: paragraph(
      text.nominations[rules.nominations],
      rules.defence && rules.nominations !== "none" && text.defence,
      rules.ballot === "secret" && text.secret,
      rules.abstain && text.abstain,
    ),
    night: (rules.roles.healer > 0 ? text.nightWithHealer : text.night)(names),
    manners: paragraph(text.claims[rules.claims], text.reveal[rules.reveal]),
    townWins: text.townWins(names),
    otherwise: text.ending[rules.ending](names.sides),
  };
}
