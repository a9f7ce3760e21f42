// Before real cards are known, the script works from a match in which the unknown ones are guessed.
// It never asks anything that depends on a guess.

import type { Seat } from "../../../../../engine/game.ts";
import { openMatch, playMove, viewOf } from "../../../../../engine/match.ts";
import { at } from "../../../../../engine/plain.ts";
import { cardsOf, deckFor } from "../../../../../games/mafia/deck.ts";
import { mafia } from "../../../../../games/mafia/index.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import type { MafiaRules, RoleId } from "../../../../../games/mafia/rules.ts";

export interface CardTable {
  readonly rules: MafiaRules;
  readonly players: readonly string[];
}

export type Known = ReadonlyMap<Seat, RoleId>;

/** A game that the room has yet to hear of: the cards seen so far, and the moves made. */
export interface Guess {
  readonly table: CardTable;
  readonly known: Known;
  readonly moves: readonly MafiaMove[];
}

export function nothingKnown(table: CardTable): Guess {
  return { table, known: new Map(), moves: [] };
}

export function withMoves(guess: Guess, ...moves: readonly MafiaMove[]): Guess {
  return { ...guess, moves: [...guess.moves, ...moves] };
}

export function withCards(guess: Guess, seats: readonly Seat[], role: RoleId): Guess {
  const seen = seats.map((seat) => [seat, role] as const);
  return { ...guess, known: new Map([...guess.known, ...seen]) };
}

/** The cards that nobody is yet known to hold. */
export function unseenCards({ table, known }: Guess): RoleId[] {
  const cards = cardsOf(deckFor(table.rules, table.players.length));
  for (const seen of known.values()) cards.splice(cards.indexOf(seen), 1);
  return cards;
}

/** It is the true deal once only townspeople are unseen. */
export function guessDeal(guess: Guess): RoleId[] {
  const { table, known } = guess;
  const unseen = unseenCards(guess);
  let dealt = 0;
  return table.players.map((_, seat) => known.get(seat) ?? at(unseen, dealt++));
}

export function guessView(guess: Guess): MafiaView {
  const { table, moves } = guess;
  const opening = { ...table, revision: mafia.revision, seed: "", deal: guessDeal(guess) };
  return viewOf(moves.reduce(playMove, openMatch(mafia, opening)), "narrator");
}
