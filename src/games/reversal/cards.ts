export const CATEGORIES = ["time", "location", "character", "event"] as const;
export const SPECIALS = [
  "designate",
  "reverse",
  "pass",
  "exchange",
  "curse",
  "red",
  "black",
] as const;

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export type Category = (typeof CATEGORIES)[number];
export type Special = (typeof SPECIALS)[number];
export type Ordinary = `${Category}-${(typeof NUMBERS)[number]}`;
export type Card = Ordinary | Special;

export const HAND_SIZE = 5;

export function cardsOf(category: Category): Ordinary[] {
  return NUMBERS.map((number): Ordinary => `${category}-${number}`);
}

/** Every kind of card, once. */
export const CARDS: readonly Card[] = [...CATEGORIES.flatMap(cardsOf), ...SPECIALS];

const CATEGORY_OF: ReadonlyMap<Card, Category> = new Map(
  CATEGORIES.flatMap((category) => cardsOf(category).map((card) => [card, category] as const)),
);

export function categoryOf(card: Ordinary): Category;
export function categoryOf(card: Card): Category | undefined;
export function categoryOf(card: Card): Category | undefined {
  return CATEGORY_OF.get(card);
}

export function isOrdinary(card: Card): card is Ordinary {
  return CATEGORY_OF.has(card);
}

export function isCard(value: unknown): value is Card {
  return CARDS.includes(value as Card);
}

export function copiesOf(card: Card): number {
  return isOrdinary(card) || card === "red" || card === "black" ? 1 : 4;
}

/** All 54. Saved games depend on this order. */
export const DECK: readonly Card[] = CARDS.flatMap((card) =>
  Array<Card>(copiesOf(card)).fill(card),
);

/** The same cards, less one copy of `card`. */
export function without(cards: readonly Card[], card: Card): readonly Card[] {
  const index = cards.indexOf(card);
  return index < 0 ? cards : cards.toSpliced(index, 1);
}

/** Each kind once, sorted, so that the order shows nothing of how the cards came. */
export function kindsIn(cards: readonly Card[]): Card[] {
  return [...new Set(cards)].sort();
}

/** R6: whether this is an ordinary card of a category whose truth is in the zone. */
export function isClosed(card: Card, zone: readonly Card[]): boolean {
  const category = categoryOf(card);
  return category !== undefined && zone.some((laid) => categoryOf(laid) === category);
}
