// What the editor and a saved rules file call each switch, and where it stands.

import { valueAt } from "../../games/changes.ts";
import type { Rules } from "../../games/index.ts";
import { callOrder } from "../../games/mafia/night/plan.ts";
import { defaults, ROLE_IDS } from "../../games/mafia/rules.ts";
import { capitalised } from "../forms.ts";
import type { Language } from "../language.ts";
import { namesOf } from "../mafia/names.ts";
import { type Message, say } from "../message.ts";
import { rulesText } from "../messages/rules.ts";

export type Topic = keyof typeof rulesText.en.topics;

/** Each game's switches by topic. A group stands for all of its switches. */
export const TOPICS: Readonly<Record<string, readonly (readonly [Topic, readonly string[]])[]>> = {
  mafia: [
    [
      "powers",
      [
        "selfHeal",
        "repeatHeal",
        "firstLook",
        "laterLooks",
        "badge",
        "potions",
        "selfSave",
        "doubleSave",
        "lastShot",
      ],
    ],
    ["night", ["start", "firstNight", "prey", "nightOrder"]],
    ["day", ["speeches", "captain", "election", "confess", "claims"]],
    [
      "vote",
      [
        "nominations",
        "defence",
        "ballot",
        "selfVote",
        "abstain",
        "passes",
        "revotes",
        "runoff",
        "tie",
      ],
    ],
    ["dead", ["reveal", "lastWords", "ghosts"]],
    ["end", ["ending"]],
    ["table", ["minPlayers", "mafia", "roles"]],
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
  /** What a name is while the table gives none. */
  readonly placeholder?: string;
}

/**
 * `key` is a path such as `roles.healer`. A group has no words of its own. Roles go by the names
 * that they have under `rules`.
 */
export function switchWords(
  language: Language,
  game: string,
  key: string,
  rules: Rules = defaults,
): SwitchWords | undefined {
  const { switches } = rulesText[language];
  const table = rules.game === "mafia" ? rules : defaults;
  const names = namesOf(language, table);
  const [name = "", inner] = key.split(".");
  const role = ROLE_IDS.find((each) => each === inner);
  if (role && name === "roles")
    return { label: switches.mafia.roles.label({ role: names[role].title }) };
  if (role) {
    const { title, one } = namesOf(language, { theme: table.theme, names: {} })[role];
    return { label: switches.mafia.names.label({ role: one }), placeholder: title };
  }
  if (name === "names" || name === "roles") return inner ? switches.mafia.place : undefined;

  const words = valueAt(switches, `${game}.${key}`) as Entry | undefined;
  if (!words) return undefined;
  const holders = Object.fromEntries(ROLE_IDS.map((each) => [each, names[each].one]));
  const fill = (message: Words): string =>
    capitalised(language, say(message, { ...holders, ...names.sides, captain: names.captain }));
  const values =
    key === "nightOrder"
      ? callOrder(defaults).map((each) => [each, names[each].title])
      : Object.entries(words.values ?? {}).map(([value, message]) => [value, fill(message)]);
  return { label: fill(words.label), values: Object.fromEntries(values) };
}

type Words = Message<Readonly<Record<string, string>>>;

interface Entry {
  readonly label: Words;
  readonly values?: Readonly<Record<string, Words>>;
}
