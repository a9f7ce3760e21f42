import { at } from "../../../engine/plain.ts";
import type { MafiaRules, RoleId, Theme } from "../../../games/mafia/rules.ts";
import { ROLE_IDS } from "../../../games/mafia/rules.ts";
import type { Language } from "../../language.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import { hashOf } from "../../speech.ts";
import { namesOf } from "../names.ts";

/**
 * Tonight's names, which any line of the narrator's may take: the place, the two sides, and each
 * role's title by its id. A table's own may be singular or plural and must stand as typed, so no
 * line makes a verb agree with one, or begins a sentence with one.
 */
export type Setting = Readonly<Record<"place" | "gang" | "town" | "captain" | RoleId, string>>;

type Voices = typeof mafiaNarrationText.en.themes;

/** All that a theme's narrator can say. The two villages share one. */
export function voiceOf(language: Language, theme: Theme): Voices[keyof Voices] {
  return mafiaNarrationText[language].themes[theme === "village" ? "werewolf" : theme];
}

/** The place is the table's own, or made up from the seed: one part from each list, joined. */
export function settingOf(rules: MafiaRules, language: Language, seed: string): Setting {
  const names = namesOf(language, rules);
  const places: Readonly<Record<string, readonly string[]>> = voiceOf(language, rules.theme).places;
  const madeUp = Object.values(places)
    .map((parts, index) => at(parts, hashOf(`${seed}/place/${index}`) % parts.length))
    .join("");
  const titles = Object.fromEntries(ROLE_IDS.map((role) => [role, names[role].title]));
  return {
    ...(titles as Record<RoleId, string>),
    place: rules.names.place || madeUp,
    gang: names.sides.mafia,
    town: names.sides.town,
    captain: names.captain,
  };
}

/** The words that set the scene, where the rules ask for a story or the place has a name. */
export function welcomeTo(setting: Setting, rules: MafiaRules, language: Language): string[] {
  const { welcome } = mafiaNarrationText[language];
  if (rules.narration === "story") return [voiceOf(language, rules.theme).story.opening(setting)];
  return rules.theme === "mob" || rules.names.place ? [welcome(setting)] : [];
}
