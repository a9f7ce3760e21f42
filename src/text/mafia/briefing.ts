// Tonight's game as it is explained to the table before the deal.

import { canSave } from "../../games/mafia/night/resolve.ts";
import type { MafiaRules } from "../../games/mafia/rules.ts";
import { rolesUnder } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { mafiaGuideText } from "../messages/mafia-guide.ts";
import { namesOf } from "./names.ts";

/** A minute's reading, each part a sentence or two. */
export type Briefing = Readonly<
  Record<"premise" | "day" | "night" | "manners" | "townWins" | "otherwise", string>
>;

export function briefingOf(language: Language, rules: MafiaRules): Briefing {
  const text = mafiaGuideText[language];
  const { sides } = namesOf(language, rules);
  return {
    premise: text.premise(sides),
    day: joined(language, "sentences", [
      text.nominations[rules.nominations],
      rules.defence && rules.nominations !== "none" && text.defence,
      rules.ballot === "secret" && text.secret,
      rules.abstain && text.abstain,
    ]),
    night: (rolesUnder(rules).some(canSave) ? text.nightWithSaving : text.night)(sides),
    manners: joined(language, "sentences", [text.claims[rules.claims], text.reveal[rules.reveal]]),
    townWins: text.townWins(sides),
    otherwise: text.ending[rules.ending](sides),
  };
}
