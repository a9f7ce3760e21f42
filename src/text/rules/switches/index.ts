import type { Catalogue } from "../../language.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const switchText: Catalogue<typeof en> = { en, zh };

export type Topic = keyof typeof en.topics;

/** Where each game's switches stand in the editor and in a saved file. */
export const TOPICS: Readonly<Record<string, readonly (readonly [Topic, readonly string[]])[]>> = {
  mafia: [
    ["deck", ["mafia", "roles.detective", "roles.healer", "minPlayers"]],
    ["night", ["start", "nightOrder", "selfHeal", "repeatHeal", "firstLook"]],
    ["day", ["nominations", "defence", "ballot", "abstain", "revotes", "tie", "claims", "badge"]],
    ["dead", ["reveal", "ghosts"]],
    ["end", ["ending"]],
    [
      "words",
      [
        "name",
        "theme",
        "narration",
        "names.mafia",
        "names.detective",
        "names.healer",
        "names.townsperson",
        "names.place",
      ],
    ],
  ],
  reversal: [
    ["cards", ["red", "curse"]],
    ["table", ["seating", "finalPairs"]],
    ["words", ["name"]],
  ],
};
