// The table at which one person learns a role among bots.

import { range } from "../../engine/plain.ts";
import { Refusal } from "../../engine/refusal.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { type Deck, deckFor, packSize } from "./deck.ts";
import { COUNTED_ROLES, type Counts, countsAt, stepped, withCounts } from "./recount.ts";
import { hasEffect, inPack, ROLES } from "./roles/index.ts";
import { defaults, type MafiaRules, PACK_ROLE, PLAIN_ROLE, type RoleId } from "./rules.ts";

export interface Lesson {
  readonly rules: MafiaRules;
  readonly players: number;
}

/** Fewer seldom reach a third day, and more are slow to hear out. */
const FEWEST = 9;
const MOST = 10;
/** A liar needs plain cards to hide among. */
const FEWEST_PLAIN = 2;
/** One more wrong vote, and the night after it, that the town can then afford. */
const SEATS_FOR_A_FOE = 2;

/**
 * A head count that gives a game of a few days. Rules that were made for a large table get that one.
 * Null if no table can play them.
 */
export function playersToLearn(rules: MafiaRules): number | null {
  const tables = range(MOST_PLAYERS + 1).flatMap((players) => {
    const deck = deckAt({ rules, players });
    return deck ? [{ players, margin: players - 2 * packSize(deck) }] : [];
  });
  const large = tables.filter(({ players }) => players >= FEWEST);
  const [smallest = tables.at(-1)] = large;
  if (!smallest || rules.minPlayers >= FEWEST) return smallest?.players ?? null;
  return large
    .filter(({ players }) => players <= MOST)
    .reduce((best, next) => (next.margin > best.margin ? next : best), smallest).players;
}

/** Tonight's table if it deals the role, and otherwise the nearest one on which it has a part to play. */
export function lessonFor(tonight: Lesson, role: RoleId): Lesson {
  if (deckAt(tonight)?.[role]) return tonight;
  const counts = countsWith(countsAt(tonight.rules, tonight.players), role);
  const least = tonight.players + (addsAFoe(role) ? SEATS_FOR_A_FOE : 0);
  const sizes = range(MOST_PLAYERS + 1).slice(Math.min(least, MOST_PLAYERS));
  for (const rules of waysToPlay(tonight.rules, role)) {
    for (const players of sizes) {
      const lesson = { rules: withCounts(rules, players, counts), players };
      const deck = deckAt(lesson);
      if (deck?.[role] && deck[PLAIN_ROLE] >= FEWEST_PLAIN) return lesson;
    }
  }
  // The largest table has no card to spare, so only its words are kept.
  const { theme, narration, names } = tonight.rules;
  return lessonFor({ rules: { ...defaults, theme, narration, names }, players: MOST }, role);
}

function deckAt({ rules, players }: Lesson): Deck | null {
  try {
    return deckFor(rules, players);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function countsWith(tonight: Required<Counts>, role: RoleId): Counts {
  const counts = { ...tonight };
  if (role !== PLAIN_ROLE && role !== PACK_ROLE) counts[role] = stepped(role, 0, 1);
  const checker = COUNTED_ROLES.find((each) => hasEffect(each, "investigate"));
  if (checker && needsAChecker(role)) counts[checker] ||= 1;
  // A special card of the pack takes a plain one's place, where there is one.
  const special = packSize({ ...counts, [PACK_ROLE]: 0 });
  if (inPack(role)) {
    counts[PACK_ROLE] = Math.max(counts[PACK_ROLE], special + (role === PACK_ROLE ? 1 : 0));
  }
  return counts;
}

/** Whether all that sets a role apart would go unseen with nobody to check players. */
function needsAChecker(role: RoleId): boolean {
  const { seems, succeeds, diesIfInvestigated, powers, inPack } = ROLES[role];
  const thwarts = inPack && powers.some(({ learns, effect }) => learns || effect === "block");
  return Boolean(seems || succeeds || diesIfInvestigated || thwarts);
}

/** Whether the town gains an enemy, at the deal or later, whom tonight's deck did not allow for. */
function addsAFoe(role: RoleId): boolean {
  const { side, whenAttacked } = ROLES[role];
  if (inPack(role)) return role === PACK_ROLE || hasEffect(role, "recruit");
  return side !== "town" || whenAttacked === "joins-the-pack" || hasEffect(role, "admire");
}

/** Tonight's rules, and then with the switches put back that may forbid a role (C1). */
function waysToPlay(tonight: MafiaRules, role: RoleId): MafiaRules[] {
  const { ending, ballot } = defaults;
  // Hearing from the lynched is no power at a table that is shown their cards.
  const rules: MafiaRules = ROLES[role].hearsTheLynched ? { ...tonight, reveal: "none" } : tonight;
  return [rules, { ...rules, ending }, { ...rules, ballot }];
}
