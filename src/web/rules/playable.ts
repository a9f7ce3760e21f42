import type { Rules } from "../../games/index.ts";
import { gameOf } from "../../games/rules.ts";
import { objectionTo, sizesFor } from "../../games/sizes.ts";
import type { Language } from "../../text/language.ts";
import { explain } from "../../text/refusals.ts";

/** Why no table of any size can play these rules, or null if one can. */
export function faultOf(language: Language, rules: Rules): string | null {
  const game = gameOf(rules);
  if (rules.game !== "mafia" || sizesFor(game, rules).length > 0) return null;
  const objection = objectionTo(game, rules, rules.minPlayers);
  return objection && explain(objection.reason, language, rules);
}
