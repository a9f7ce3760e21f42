// What a set of rules is called. It imports the presets alone, so that a lobby need not load a
// game.

import type { BaseRules } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { changesFrom } from "../../games/changes.ts";
import { presets as mafiaPresets } from "../../games/mafia/presets.ts";
import { defaults as reversal } from "../../games/reversal/rules.ts";
import type { Language } from "../language.ts";
import { entryOf } from "../message.ts";
import { appText } from "../messages/app.ts";

const PRESETS: Readonly<Record<string, BaseRules>> = { ...mafiaPresets, reversal };

export interface Nearest {
  readonly id: string;
  /** The switches that differ from it, other than `name`. */
  readonly changed: readonly string[];
}

export function nearestPreset(rules: BaseRules): Nearest {
  const all = Object.entries(PRESETS)
    .filter(([, preset]) => preset.game === rules.game)
    .map(([id, preset]) => ({
      id,
      changed: Object.keys(changesFrom(preset, rules)).filter((name) => name !== "name"),
    }));
  const nearestFirst = all.sort((a, b) => a.changed.length - b.changed.length);
  return at(nearestFirst, 0);
}

export function presetTitle(language: Language, id: string): string {
  return entryOf(appText[language].presets, id)?.title ?? id;
}

/** Presets carry no `name`, so rules that have one are never equal to a preset. */
export function titleOf(language: Language, rules: BaseRules): string {
  if (rules.name !== undefined) return rules.name;
  const { id, changed } = nearestPreset(rules);
  const title = presetTitle(language, id);
  return changed.length === 0 ? title : appText[language].basedOn({ preset: title });
}
