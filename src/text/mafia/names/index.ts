import type { MafiaRules, RoleId, Side } from "../../../games/mafia/rules.ts";
import type { Catalogue, Language } from "../../language.ts";
import { en, type RoleWords } from "./en.ts";
import { zh } from "./zh.ts";

export const mafiaNames: Catalogue<typeof en> = { en, zh };

/** What tonight's table calls each role, and each side as it stands in mid-sentence. */
export interface Names extends Readonly<Record<RoleId, RoleWords>> {
  readonly sides: Readonly<Record<Side, string>>;
}

export function namesOf(language: Language, rules: Pick<MafiaRules, "theme" | "names">): Names {
  const { roles, sides } = mafiaNames[language][rules.theme];
  const wordsFor = (role: RoleId): RoleWords => {
    const own = rules.names[role];
    // We cannot know the grammar of a table's own name, so it stands as it was typed.
    return own ? { ...roles[role], title: own, one: own, many: own } : roles[role];
  };
  return {
    mafia: wordsFor("mafia"),
    detective: wordsFor("detective"),
    healer: wordsFor("healer"),
    townsperson: wordsFor("townsperson"),
    sides: { ...sides, mafia: rules.names.mafia || sides.mafia },
  };
}
