import type { Rules } from "../../games/index.ts";
import { gameOf } from "../../games/rules.ts";
import { objectionToAll } from "../../games/sizes.ts";
import type { Language } from "../../text/language.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { explain } from "../../text/refusals.ts";

/** That no table of any size can play these rules, and why; or null if one can. */
export function faultOf(language: Language, rules: Rules): string | null {
  const objection = objectionToAll(gameOf(rules), rules);
  if (!objection) return null;
  const why = explain(objection.reason, language, rules.game === "mafia" ? rules : undefined);
  return rulesText[language].shelf.unplayable({ why });
}
