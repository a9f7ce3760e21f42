import { isSame } from "../../engine/plain.ts";
import { switchesByKey, valueAt, withValue } from "../../games/changes.ts";
import type { Rules } from "../../games/index.ts";
import { gameOf } from "../../games/rules.ts";
import type { Language } from "../../text/language.ts";
import { paperText } from "../../text/messages/paper.ts";
import { switchWords } from "../../text/rules/switches.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { tonightsRules } from "../../text/rules/tonight.ts";

/** These change how a screen looks or sounds, or who may sit down, and not how the game goes. */
const NOT_OF_PLAY = ["theme", "narration", "minPlayers"];

/**
 * Where tonight's customs differ from the nearest preset, for those who know that game. The deck,
 * the names and the night's order are on the sheet as they stand.
 */
export function houseRules(language: Language, rules: Rules, players: number): string[] {
  const text = paperText[language];
  const game = gameOf(rules);
  const { id, changed } = nearestPreset(rules);
  const tonight = tonightsRules(language, rules, players);
  // A rule for a role that is not dealt changes nothing.
  const matters = (key: string): boolean => {
    const usual = withValue(rules, key, valueAt(game.presets[id] ?? {}, key));
    return !isSame(tonight, tonightsRules(language, usual, players));
  };
  return [...switchesByKey(game.switches)].flatMap(([key, { kind }]) => {
    if (!changed.includes(key) || NOT_OF_PLAY.includes(key)) return [];
    const words = switchWords(language, rules.game, key, rules);
    if (!words || !["flag", "choice", "count"].includes(kind) || !matters(key)) return [];
    const value = String(valueAt(rules, key));
    const answer =
      kind === "flag" ? text.answer({ isOn: value === "true" }) : (words.values?.[value] ?? value);
    return [text.houseRule({ rule: words.label, answer })];
  });
}
