// Tonight's rules in plain words, written out from the switches.

import type { Rules } from "../../games/index.ts";
import type { ReversalRules } from "../../games/reversal/rules.ts";
import type { Language } from "../language.ts";
import { rulesText } from "../messages/rules.ts";
import { type Draft, mafiaRules } from "./mafia.ts";

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

/** With a head count that can play, the deck is given for that many. */
export function tonightsRules(language: Language, rules: Rules, players?: number): Section[] {
  const draft =
    rules.game === "mafia" ? mafiaRules(language, rules, players) : reversalRules(language, rules);
  return draft.map(([topic, lines]) => ({
    title: rulesText[language].topics[topic],
    lines: lines.filter((line) => line !== false),
  }));
}

function reversalRules(language: Language, rules: ReversalRules): Draft {
  const text = rulesText[language].reversal;
  const seats = [text.seating[rules.seating], text.finalPairs[rules.finalPairs]];
  return [
    ["table", [text.sizes, text.truth, text.pairs, ...seats]],
    ["turn", text.turn],
    ["cards", [...text.specials, text.curse[rules.curse], text.red[rules.red]]],
    ["end", text.end],
  ];
}
