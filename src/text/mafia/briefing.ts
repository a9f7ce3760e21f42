// Tonight's game as it is explained to players: to all before the deal, and to each on their card.

import { canSave } from "../../games/mafia/night/resolve.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../games/mafia/rules.ts";
import { rolesUnder } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { mafiaText } from "../messages/mafia.ts";
import { namesOf } from "./names.ts";

/** A minute's reading, each part a sentence or two. */
export type Briefing = Readonly<
  Record<"premise" | "day" | "night" | "manners" | "townWins" | "otherwise", string>
>;

export function briefingOf(language: Language, rules: MafiaRules): Briefing {
  const text = mafiaText[language].briefing;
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

/** What a card tells its holder, so that nobody has to ask aloud. */
export interface RoleGuide {
  readonly does: string;
  readonly wins: string;
}

export function guideTo(language: Language, rules: MafiaRules, role: RoleId): RoleGuide {
  const text = mafiaText[language].roles;
  const values = { ...rules, ...namesOf(language, rules).sides };
  const wins = ROLES[role].side === "mafia" ? text.mafiaWins[rules.ending] : text.townWins;
  return { does: say(text.does[role], values), wins: say(wins, values) };
}
