// Tonight's rules in plain words, written out from the switches.

import { Refusal } from "../../engine/refusal.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import type { Rules } from "../../games/index.ts";
import { deckFor } from "../../games/mafia/deck.ts";
import { callOrder } from "../../games/mafia/night/plan.ts";
import type { MafiaRules } from "../../games/mafia/rules.ts";
import { ROLE_IDS, rolesUnder } from "../../games/mafia/rules.ts";
import type { ReversalRules } from "../../games/reversal/rules.ts";
import type { Language } from "../language.ts";
import { namesOf } from "../mafia/names/index.ts";
import { sentenceText } from "./sentences/index.ts";
import { switchText, type Topic } from "./switches/index.ts";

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
    title: switchText[language].topics[topic],
    lines: lines.filter((line) => line !== false),
  }));
}

function mafiaRules(language: Language, rules: MafiaRules, players: number | undefined): Draft {
  const say = sentenceText[language].mafia;
  const names = namesOf(language, rules);
  const { detective, healer } = rules.roles;
  const called = callOrder(rules).filter((role) => rolesUnder(rules).includes(role));
  const night = [
    say.start[rules.start],
    say.kill(names),
    healer > 0 && say.heal(names.healer, rules),
    detective > 0 && say.investigate(names.detective, rules),
    say.suspect,
    called.length > 1 && say.order(called.map((role) => names[role].title)),
  ];
  const day = [
    say.discuss,
    say.nominations[rules.nominations],
    rules.defence && rules.nominations !== "none" && say.defence,
    say.ballot[rules.ballot],
    rules.abstain ? say.abstain : say.mustVote,
    say.tie(rules),
    say.claims[rules.claims],
    rules.badge && detective > 0 && say.badge(names.detective),
  ];
  const ending = say.endings[rules.ending](names.sides);
  const words = [
    rules.names.place !== undefined && say.place(rules.names.place),
    say.narration[rules.narration],
    rules.theme === "midnight-crew" && say.homestuck,
  ];
  return [
    ["deck", [...deckLines(language, rules, players), say.partners(names)]],
    ["night", night],
    ["day", day],
    ["dead", [say.reveal[rules.reveal], say.ghosts[rules.ghosts]]],
    ["end", [say.townWins(names), ending, say.stalemate(names), say.together]],
    ["words", words],
  ];
}

function deckLines(language: Language, rules: MafiaRules, players: number | undefined): string[] {
  const say = sentenceText[language].mafia;
  const names = namesOf(language, rules);
  const cardsOf = (counts: Readonly<Record<string, number>>): string[] =>
    ROLE_IDS.flatMap((role) => (counts[role] ? say.cards(names[role], counts[role]) : []));
  try {
    if (players !== undefined) return [say.deck(players, cardsOf(deckFor(rules, players)))];
  } catch (error) {
    // A lobby that is still filling reads the rule instead.
    if (!(error instanceof Refusal)) throw error;
  }
  const { mafia } = rules;
  const fixed = cardsOf({ ...rules.roles, mafia: typeof mafia === "number" ? mafia : 0 });
  return [
    say.sizes(rules.minPlayers, MOST_PLAYERS),
    ...(typeof mafia === "string" ? [say.share(names.mafia, mafia)] : []),
    ...(typeof mafia === "object" ? [say.bySize(names.mafia, Object.entries(mafia))] : []),
    ...(fixed.length > 0 ? [say.always(fixed)] : []),
    say.rest(names.townsperson),
  ];
}

function reversalRules(language: Language, rules: ReversalRules): Draft {
  const say = sentenceText[language].reversal;
  const seats = [say.seating[rules.seating], say.finalPairs[rules.finalPairs]];
  return [
    ["table", [say.sizes, say.truth, say.pairs, ...seats]],
    ["turn", say.turn],
    ["cards", [...say.specials, say.curse[rules.curse], say.red[rules.red]]],
    ["end", say.end],
  ];
}
