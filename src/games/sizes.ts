import type { BaseRules, Game } from "../engine/game.ts";
import { range } from "../engine/plain.ts";
import { Refusal } from "../engine/refusal.ts";
import { MOST_PLAYERS } from "../engine/switches.ts";

/** Why this many cannot play these rules, or null if they can. */
export function objectionTo(game: Game, rules: BaseRules, players: number): Refusal | null {
  try {
    game.deck(rules, players);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The head counts that can play, smallest first. */
export function sizesFor(game: Game, rules: BaseRules): number[] {
  return range(MOST_PLAYERS + 1).filter((players) => !objectionTo(game, rules, players));
}

/**
 * Why no head count can play these rules, or null if one can. It is the largest table's reason,
 * which more players cannot answer.
 */
export function objectionToAll(game: Game, rules: BaseRules): Refusal | null {
  return sizesFor(game, rules).length > 0 ? null : objectionTo(game, rules, MOST_PLAYERS);
}
