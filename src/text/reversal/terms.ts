import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Card, Ordinary } from "../../games/reversal/cards.ts";
import type { ReversalView } from "../../games/reversal/types.ts";
import { callerOf } from "../called.ts";
import { type Language, listOf } from "../language.ts";
import { reversalCardsText } from "../messages/reversal-cards.ts";
import { cardName, tableName, truthSentence } from "./cards.ts";

/** How a sentence names the people and things of one match. */
export interface Terms {
  readonly name: (seat: Seat) => string;
  readonly names: (seats: readonly Seat[]) => string;
  readonly card: (card: Card) => string;
  readonly cards: (cards: readonly Card[]) => string;
  readonly truth: (truth: readonly Ordinary[]) => string;
  readonly table: (index: number) => string;
}

function callerIn(language: Language): (name: string) => string {
  const sides = Object.values(reversalCardsText[language].sides);
  return callerOf(language, sides.flatMap(Object.values));
}

export function termsOf(language: Language, { players }: ReversalView): Terms {
  const called = callerIn(language);
  const name = (seat: Seat): string => called(at(players, seat).name);
  const card = (id: Card): string => cardName(language, id);
  return {
    name,
    names: (seats) => listOf(language, seats.map(name)),
    card,
    cards: (cards) => listOf(language, cards.map(card)),
    truth: (truth) => truthSentence(language, truth),
    table: (index) => tableName(language, players.length, index),
  };
}
