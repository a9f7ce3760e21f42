// What a program or a file may deal a match with. A room's own names and seeds are far shorter.

import type { Game } from "./game.ts";
import { type MatchState, type Opening, openMatch } from "./match.ts";
import { isLongerThan } from "./plain.ts";
import { refusal } from "./refusal.ts";
import { MOST_PLAYERS } from "./switches.ts";

/** A name is repeated in every view and in most sentences. */
const LONGEST_NAME = 2000;
/** The seed is hashed again for every draw. */
const LONGEST_SEED = 10_000;

/** As `openMatch`, but first refuses whatever is too large to be worth a look. */
export function openWithinLimits(game: Game, opening: Opening): MatchState {
  const { rules, players, seed } = opening;
  if (Array.isArray(players)) {
    // The game says best how many can play.
    if (players.length > MOST_PLAYERS) game.deck(rules, players.length);
    const seat = players.findIndex((name) => isTextOver(name, LONGEST_NAME));
    if (seat >= 0) throw refusal("too-large", { type: "name-too-long", seat, most: LONGEST_NAME });
  }
  checkSeed(seed);
  return openMatch(game, opening);
}

export function checkSeed(seed: unknown): void {
  if (isTextOver(seed, LONGEST_SEED)) {
    throw refusal("too-large", { type: "seed-too-long", most: LONGEST_SEED });
  }
}

function isTextOver(value: unknown, most: number): boolean {
  return typeof value === "string" && isLongerThan(value, most);
}
