// Before real cards are known, the script works from a match in which the unknown ones are guessed.
// It never asks anything that depends on a guess.

import { openMatch, playMove, viewOf } from "../../../../../engine/match.ts";
import { at } from "../../../../../engine/plain.ts";
import { deckFor } from "../../../../../games/mafia/deck.ts";
import { mafia } from "../../../../../games/mafia/index.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import type { MafiaRules, RoleId } from "../../../../../games/mafia/rules.ts";
import { ROLE_IDS } from "../../../../../games/mafia/rules.ts";
import type { Known } from "./lap.ts";

export interface CardTable {
  readonly rules: MafiaRules;
  readonly players: readonly string[];
}

/** The cards that nobody is yet known to hold. */
export function unseenCards({ rules, players }: CardTable, known: Known): RoleId[] {
  const deck = deckFor(rules, players.length);
  const seen = [...known.values()];
  return ROLE_IDS.flatMap((role) =>
    Array<RoleId>(deck[role] - seen.filter((card) => card === role).length).fill(role),
  );
}

/** It is the true deal once only townspeople are unseen. */
export function guessDeal(table: CardTable, known: Known): RoleId[] {
  const unseen = unseenCards(table, known);
  let dealt = 0;
  return table.players.map((_, seat) => known.get(seat) ?? at(unseen, dealt++));
}

export function guessView(table: CardTable, known: Known, moves: readonly MafiaMove[]): MafiaView {
  const opening = { ...table, revision: mafia.revision, seed: "", deal: guessDeal(table, known) };
  return viewOf(moves.reduce(playMove, openMatch(mafia, opening)), "narrator");
}
