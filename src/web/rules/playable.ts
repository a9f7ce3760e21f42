import type { Rules } from "../../games/index.ts";
import { gameOf } from "../../games/rules.ts";
import { objectionTo, objectionToAll } from "../../games/sizes.ts";
import type { Language } from "../../text/language.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { explain } from "../../text/refusals.ts";

/**
 * That no table of any size can play these rules, and why; or null if one can. The reason is the one
 * for a table of `players`, where the screen shows the deck for that many.
 */
export function faultOf(language: Language, rules: Rules, players?: number): string | null {
  const game = gameOf(rules);
  const toAll = objectionToAll(game, rules);
  if (!toAll) return null;
  const objection = (players && objectionTo(game, rules, players)) || toAll;
  const why = explain(objection.reason, language, rules.game === "mafia" ? rules : undefined);
  return rulesText[language].shelf.unplayable({ why });
}
