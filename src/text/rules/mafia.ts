// Mafia's switches in plain words. A role or a custom that is not in play is not spoken of.

import { MOST_PLAYERS } from "../../engine/switches.ts";
import type { Deck } from "../../games/mafia/deck.ts";
import { callOrder } from "../../games/mafia/night/plan.ts";
import { inPack, ROLES } from "../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../games/mafia/rules.ts";
import { PACK_ROLE, PLAIN_ROLE, rolesIn, rolesUnder, WATCHES } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { canSaveTwice, hasOtherKillers, playableDeck, twistsOf } from "../mafia/briefing.ts";
import { guideTo } from "../mafia/cards.ts";
import { namesOf } from "../mafia/names.ts";
import { say } from "../message.ts";
import { rulesText } from "../messages/rules.ts";
import type { Topic } from "./switches.ts";

/** A line is false where its switch has nothing to say. */
export type Draft = readonly (readonly [Topic, readonly (string | false)[]])[];

/** On paper nobody taps, and the sheet draws the deck and the night's order for itself. */
export function mafiaRules(
  language: Language,
  rules: MafiaRules,
  players?: number,
  medium: "screen" | "paper" = "screen",
): Draft {
  const onScreen = medium === "screen";
  const text = rulesText[language].mafia;
  const names = namesOf(language, rules);
  const deck = playableDeck(rules, players);
  const dealt = deck ? rolesIn({ ...deck, [PACK_ROLE]: 1 }) : rolesUnder(rules);
  const hasCaptain = rules.captain !== "none";
  const values = {
    ...rules,
    ...names.sides,
    hasCaptain,
    office: names.captain,
    plain: names[PLAIN_ROLE].many,
  };
  const cards = dealt
    .filter((role) => role !== PACK_ROLE && role !== PLAIN_ROLE)
    .map((role) =>
      text.card({ role: names[role].title, does: guideTo(language, rules, role).does }),
    );
  const calls = callsOf(rules, dealt);
  const called = calls.flat().map((role) => names[role].title);
  const night = [
    text.start[rules.start],
    rules.firstNight === "peaceful" && text.peaceful,
    text.kill(values),
    onScreen && calls.length > 1 && text.watches,
    onScreen && text.suspect,
    canSaveTwice(dealt) && text.doubleSave[rules.doubleSave],
    hasOtherKillers(dealt) && text.noCause,
    onScreen && called.length > 1 && text.order({ roles: joined(language, "steps", called) }),
  ];
  const passing = rules.passes === "ignored" ? text.passesIgnored : text.abstain;
  const day = [
    hasCaptain && text.election({ ...values, isHeld: rules.election === "before-dawn" }),
    hasCaptain && text.captain(values),
    rules.speeches ? text.speeches(values) : text.discuss,
    text.nominations[rules.nominations],
    rules.defence && rules.nominations !== "none" && text.defence,
    text.ballot[rules.ballot],
    rules.selfVote && text.selfVote,
    rules.abstain ? passing : text.mustVote,
    text.tie(rules),
    rules.runoff && rules.revotes > 0 && text.runoff,
    rules.confess && text.confess(values),
    text.claims[rules.claims],
  ];
  const dead = [
    text.reveal[rules.reveal],
    rules.lastWords !== "never" && text.lastWords[rules.lastWords],
    text.ghosts[rules.ghosts],
  ];
  const end = [
    text.townWins(values),
    say(text.endings[rules.ending], values),
    ...twistsOf(language, rules, dealt).map((twist) => twist.text),
    text.stalemate(values),
    text.together,
  ];
  const words = [
    rules.names.place !== undefined && text.place({ place: rules.names.place }),
    onScreen && text.narration[rules.narration],
    rules.theme === "midnight-crew" && text.homestuck,
  ];
  const dealing =
    deck && players
      ? [text.deck({ players, all: cardsOf(language, rules, deck) })]
      : deckRule(language, rules);
  const partners = text.partners(values);
  return [
    ["deck", onScreen ? [...dealing, partners, ...cards] : [partners]],
    ["night", night],
    ["day", day],
    ["dead", dead],
    ["end", end],
    ["words", words],
  ];
}

/** The roles that wake in each part of the night, in order. The pack wakes as its plain role. */
export function callsOf(rules: MafiaRules, dealt: readonly RoleId[]): RoleId[][] {
  const inPlay = callOrder(rules).filter((role) => role === PACK_ROLE || dealt.includes(role));
  return WATCHES.map((watch) =>
    inPlay.filter((role) => ROLES[role].powers.some((power) => power.watch === watch)),
  ).filter((roles) => roles.length > 0);
}

function cardsOf(language: Language, rules: MafiaRules, counts: Partial<Deck>): string {
  const names = namesOf(language, rules);
  const cards = rolesIn(counts).map((role) => names[role].count(counts[role] ?? 0));
  return joined(language, "counts", cards);
}

/** How the deck is made, at any size of table. */
function deckRule(language: Language, rules: MafiaRules): string[] {
  const text = rulesText[language].mafia;
  const names = namesOf(language, rules);
  const least = rules.minPlayers;
  const lines = [text.sizes({ least, most: MOST_PLAYERS, isExact: least === MOST_PLAYERS })];
  const fixed: Partial<Record<RoleId, number>> = {};
  for (const id of rolesUnder(rules)) {
    if (id === PLAIN_ROLE) continue;
    const cards = id === PACK_ROLE ? rules.mafia : rules.roles[id];
    const role = names[id].title;
    if (typeof cards === "number") fixed[id] = cards;
    if (typeof cards === "string") lines.push(text.share({ role, share: cards }));
    if (typeof cards === "object") {
      const rows = Object.entries(cards).map(([size, count], row) =>
        text.sizeRow({ size, count, isFirst: row === 0 }),
      );
      lines.push(text.bySize({ role, rows: joined(language, "clauses", rows) }));
    }
  }
  const all = cardsOf(language, rules, fixed);
  if (all) lines.push(text.always({ all }));
  const standIns = rolesUnder(rules).filter((role) => inPack(role) && role !== PACK_ROLE);
  if (standIns.length > 0) {
    const roles = joined(
      language,
      "counts",
      standIns.map((role) => names[role].title),
    );
    lines.push(text.amongThePack({ mafia: names.sides.mafia, roles }));
  }
  return [...lines, text.rest({ role: names[PLAIN_ROLE].title })];
}
