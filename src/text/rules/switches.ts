// What the editor and a saved rules file call each switch, and where it stands.

import { isObject } from "../../engine/plain.ts";
import { valueAt } from "../../games/changes.ts";
import type { Language } from "../language.ts";
import { rulesText } from "../messages/rules.ts";

export type Topic = keyof typeof rulesText.en.topics;

/** Each game's switches by topic. A group stands for all of its members. */
export const TOPICS: Readonly<Record<string, readonly (readonly [Topic, readonly string[]])[]>> = {
  mafia: [
    ["deck", ["mafia", "roles", "minPlayers"]],
    ["night", ["start", "nightOrder", "selfHeal", "repeatHeal", "firstLook"]],
    ["day", ["nominations", "defence", "ballot", "abstain", "revotes", "tie", "claims", "badge"]],
    ["dead", ["reveal", "ghosts"]],
    ["end", ["ending"]],
    ["words", ["name", "theme", "narration", "names"]],
  ],
  reversal: [
    ["cards", ["red", "curse"]],
    ["table", ["seating", "finalPairs"]],
    ["words", ["name"]],
  ],
};

export interface SwitchWords {
  readonly label: string;
  /** For a choice or an order, by value. */
  readonly values?: Readonly<Record<string, string>>;
}

/** `key` is a path such as `roles.healer`. A group has no words of its own. */
export function switchWords(
  language: Language,
  game: string,
  key: string,
): SwitchWords | undefined {
  const words = valueAt(rulesText[language].switches, `${game}.${key}`);
  return isObject(words) && "label" in words ? (words as unknown as SwitchWords) : undefined;
}
