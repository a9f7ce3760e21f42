// How a table begins: by lot (R2, R3), or as a fixed deal says.
import type { Dice, Lot } from "../../engine/dice.ts";
import type { Seat } from "../../engine/game.ts";
import { at, isObject, range } from "../../engine/plain.ts";
import {
  CATEGORIES,
  type Card,
  cardsOf,
  categoryOf,
  copiesOf,
  DECK,
  HAND_SIZE,
  isCard,
  isOrdinary,
  type Ordinary,
  without,
} from "./cards.ts";
import { badRules } from "./refusals.ts";
import { type ReversalRules, TABLE_SIZE } from "./rules.ts";
import { SIDES, type Side } from "./table.ts";

export type Pair = readonly Seat[];

export interface Deal {
  readonly seats: readonly Seat[];
  readonly supporters: Pair;
  readonly truth: readonly Ordinary[];
  /** Five cards for each of `seats` in turn, and then the draw pile. */
  readonly deck: readonly Card[];
}

/** A deal as a caller or a record gives it. `sides` and `hands` are by seat. */
export interface FixedDeal {
  readonly truth: readonly Ordinary[];
  readonly sides: readonly Side[];
  readonly hands: readonly (readonly Card[])[];
  readonly drawPile?: readonly Card[];
  /** Clockwise, from the seat that starts. */
  readonly seats?: readonly Seat[];
}

export function dealByLot(
  index: number,
  pairs: readonly Pair[],
  rules: ReversalRules,
  dice: Dice,
): Deal {
  const lot = dice(`table/${index}/lots`);
  const supporters = lot.pick(pairs);
  const order = lot.shuffle(pairs.flat());
  return {
    seats: rules.seating === "opposite" ? alternate(order, supporters) : order,
    supporters,
    ...cardsByLot(index, lot, dice),
  };
}

/** R3 */
export function cardsByLot(index: number, lot: Lot, dice: Dice): Pick<Deal, "truth" | "deck"> {
  return {
    truth: CATEGORIES.map((category) => lot.pick(cardsOf(category))),
    deck: dice(`table/${index}/deck`).shuffle(DECK),
  };
}

/** Keeps the first seat, and takes from each pair in turn. */
function alternate(order: readonly Seat[], pair: Pair): Seat[] {
  const withFirst = (seat: Seat): boolean => pair.includes(seat) === pair.includes(at(order, 0));
  const first = order.filter(withFirst);
  const second = order.filter((seat) => !withFirst(seat));
  return [first[0], second[0], first[1], second[1]].filter((seat) => seat !== undefined);
}

/** Checks an unchecked deal, or throws `bad-rules`. */
export function fixedDeal(input: unknown, rules: ReversalRules, dice: Dice): Deal {
  if (!isObject(input)) throw badRules({ type: "deal-shape", field: null });
  const { truth, sides, hands, drawPile = [], seats = range(TABLE_SIZE), ...unknown } = input;
  if (Object.keys(unknown).length > 0) throw badRules({ type: "deal-shape", field: null });
  if (!isTruth(truth)) throw badRules({ type: "deal-shape", field: "truth" });
  if (!isSides(sides)) throw badRules({ type: "deal-shape", field: "sides" });
  if (!isHands(hands)) throw badRules({ type: "deal-shape", field: "hands" });
  if (!isCards(drawPile)) throw badRules({ type: "deal-shape", field: "drawPile" });
  if (!isSeats(seats)) throw badRules({ type: "deal-shape", field: "seats" });
  if (rules.seating === "opposite" && sides[at(seats, 0)] !== sides[at(seats, 2)]) {
    throw badRules({ type: "deal-seating" });
  }
  const top = [...seats.flatMap((seat) => at(hands, seat)), ...drawPile];
  return {
    seats: [...seats],
    supporters: seats.filter((seat) => sides[seat] === "support"),
    truth: [...truth],
    deck: [...top, ...dice("table/0/deck").shuffle(restOfDeck(top))],
  };
}

function restOfDeck(dealt: readonly Card[]): readonly Card[] {
  let rest = DECK;
  for (const card of dealt) {
    if (!rest.includes(card)) throw badRules({ type: "deal-copies", card, most: copiesOf(card) });
    rest = without(rest, card);
  }
  return rest;
}

function isCards(value: unknown): value is Card[] {
  return Array.isArray(value) && Array.from(value).every(isCard);
}

function isTruth(value: unknown): value is Ordinary[] {
  if (!isCards(value) || value.length !== CATEGORIES.length) return false;
  return value.every(isOrdinary) && new Set(value.map(categoryOf)).size === CATEGORIES.length;
}

function isSides(value: unknown): value is string[] {
  if (!Array.isArray(value) || value.length !== TABLE_SIZE) return false;
  return SIDES.every((side) => value.filter((given) => given === side).length === 2);
}

function isSeats(value: unknown): value is Seat[] {
  if (!Array.isArray(value) || value.length !== TABLE_SIZE) return false;
  return range(TABLE_SIZE).every((seat) => value.includes(seat));
}

function isHands(value: unknown): value is Card[][] {
  if (!Array.isArray(value) || value.length !== TABLE_SIZE) return false;
  return Array.from(value).every((hand) => isCards(hand) && hand.length === HAND_SIZE);
}
