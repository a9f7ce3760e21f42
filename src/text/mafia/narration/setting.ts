import { at } from "../../../engine/plain.ts";
import type { MafiaRules } from "../../../games/mafia/rules.ts";
import type { Catalogue, Language } from "../../language.ts";
import { hashOf } from "../../voice/hash.ts";
import { namesOf } from "../names/index.ts";
import { en } from "./en/index.ts";
import type { Setting } from "./teller.ts";
import { zh } from "./zh/index.ts";

export const narrationText: Catalogue<typeof en> = { en, zh };

/** Tonight's names. The place is the table's own, or made up from the seed. */
export function settingOf(rules: MafiaRules, language: Language, seed: string): Setting {
  const names = namesOf(language, rules);
  const madeUp = narrationText[language].tellers[rules.theme].places
    .map((parts, index) => at(parts, hashOf(`${seed}/place/${index}`) % parts.length))
    .join("");
  const { mafia: gang, town } = names.sides;
  return { place: rules.names.place || madeUp, gang, town, names };
}
