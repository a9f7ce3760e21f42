// Tonight's rules in plain words, written out from the switches.

import { Refusal } from "../../engine/refusal.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import type { Rules } from "../../games/index.ts";
import { deckFor } from "../../games/mafia/deck.ts";
import { callOrder, powerOf } from "../../games/mafia/night/plan.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../games/mafia/rules.ts";
import { defaults, PACK_ROLE, PLAIN_ROLE, rolesIn, rolesUnder } from "../../games/mafia/rules.ts";
import type { ReversalRules } from "../../games/reversal/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { capitalised } from "../language.ts";
import { namesOf } from "../mafia/names.ts";
import { rulesText } from "../messages/rules.ts";
import type { Topic } from "./switches.ts";

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

/** A line is false where its switch has nothing to say. */
type Draft = readonly (readonly [Topic, readonly (string | false)[]])[];

/** With a head count that can play, the deck is given for that many. */
export function tonightsRules(language: Language, rules: Rules, players?: number): Section[] {
  const draft =
    rules.game === "mafia" ? mafiaRules(language, rules, players) : reversalRules(language, rules);
  return draft.map(([topic, lines]) => ({
    title: rulesText[language].topics[topic],
    lines: lines.filter((line) => line !== false),
  }));
}

function mafiaRules(language: Language, rules: MafiaRules, players: number | undefined): Draft {
  const text = rulesText[language].mafia;
  const names = namesOf(language, rules);
  const { sides } = names;
  const dealt = rolesUnder(rules);
  const calledUnder = (order: MafiaRules): RoleId[] =>
    callOrder(order).filter((role) => dealt.includes(role));
  const called = calledUnder(rules).map((role) => names[role].title);
  // Powers are explained in one order, however the table calls them.
  const powers = calledUnder(defaults).map((role) =>
    text.powers[powerOf(role).act]({ ...rules, ...sides, role: names[role].title }),
  );
  const badges = dealt
    .filter((role) => ROLES[role].mayShow?.(rules))
    .map((role) => text.badge({ role: capitalised(language, names[role].one) }));
  const night = [
    text.start[rules.start],
    ...powers,
    text.suspect,
    called.length > 1 && text.order({ roles: joined(language, "steps", called) }),
  ];
  const day = [
    text.discuss,
    text.nominations[rules.nominations],
    rules.defence && rules.nominations !== "none" && text.defence,
    text.ballot[rules.ballot],
    rules.abstain ? text.abstain : text.mustVote,
    text.tie(rules),
    text.claims[rules.claims],
    ...badges,
  ];
  const ending = text.endings[rules.ending](sides);
  const words = [
    rules.names.place !== undefined && text.place({ place: rules.names.place }),
    text.narration[rules.narration],
    rules.theme === "midnight-crew" && text.homestuck,
  ];
  return [
    ["deck", [...deckLines(language, rules, players), text.partners(sides)]],
    ["night", night],
    ["day", day],
    ["dead", [text.reveal[rules.reveal], text.ghosts[rules.ghosts]]],
    ["end", [text.townWins(sides), ending, text.stalemate(sides), text.together]],
    ["words", words],
  ];
}

function deckLines(language: Language, rules: MafiaRules, players: number | undefined): string[] {
  const text = rulesText[language].mafia;
  const names = namesOf(language, rules);
  const cardsOf = (counts: Readonly<Record<string, number>>): string =>
    joined(
      language,
      "counts",
      rolesIn(counts).map((role) => names[role].count(counts[role] ?? 0)),
    );
  try {
    if (players !== undefined)
      return [text.deck({ players, all: cardsOf(deckFor(rules, players)) })];
  } catch (error) {
    // A lobby that is still filling reads the rule instead.
    if (!(error instanceof Refusal)) throw error;
  }
  const { mafia: pack, minPlayers: least } = rules;
  const role = names[PACK_ROLE].title;
  const lines = [text.sizes({ least, most: MOST_PLAYERS, isExact: least === MOST_PLAYERS })];
  if (typeof pack === "string") lines.push(text.share({ role, share: pack }));
  if (typeof pack === "object") {
    const rows = Object.entries(pack).map(([size, count], row) =>
      text.sizeRow({ size, count, isFirst: row === 0 }),
    );
    lines.push(text.bySize({ role, rows: joined(language, "clauses", rows) }));
  }
  const fixed = cardsOf({ ...rules.roles, [PACK_ROLE]: typeof pack === "number" ? pack : 0 });
  if (fixed) lines.push(text.always({ all: fixed }));
  return [...lines, text.rest({ role: names[PLAIN_ROLE].title })];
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
