import type { MafiaRules, RoleId } from "../../../games/mafia/rules.ts";
import type { Catalogue, Language } from "../../language.ts";
import { namesOf } from "../names/index.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const mafiaRoles: Catalogue<typeof en> = { en, zh };

/** What a card tells its holder, so that nobody has to ask aloud. */
export interface RoleGuide {
  readonly does: string;
  readonly wins: string;
}

export function guideTo(language: Language, rules: MafiaRules, role: RoleId): RoleGuide {
  const text = mafiaRoles[language];
  const names = namesOf(language, rules);
  const wins = role === "mafia" ? text.mafiaWins[rules.ending] : text.townWins;
  return { does: text.does[role](names, rules), wins: wins(names, rules) };
}
