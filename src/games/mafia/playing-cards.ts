// Which cards of one 52-card pack stand for which role. No card can be read as two roles.

import { range } from "../../engine/plain.ts";
import type { Deck } from "./deck.ts";
import { inPack } from "./roles/index.ts";
import type { RoleId, Theme } from "./rules.ts";
import { PLAIN_ROLE, rolesIn } from "./rules.ts";

const SUITS = ["spades", "clubs", "hearts", "diamonds"] as const;
const [LOWEST, TEN, JACK, QUEEN, KING, ACE] = [2, 10, 11, 12, 13, 14];

type Suit = (typeof SUITS)[number];
type Suits = Suit | "black" | "red" | "any";

export interface PlayingCard {
  readonly rank: number;
  readonly suit: Suit;
}

/** Cards that have one name between them, such as "black Queen" or "number card". */
export type Kind =
  | { readonly type: "rank"; readonly rank: number; readonly suits: Suits }
  | { readonly type: "numbers"; readonly upTo: number }
  | { readonly type: "low-black" }
  /** Any card that stands for no other role. */
  | { readonly type: "other" };

export interface Pull {
  readonly kind: Kind;
  readonly count: number;
}

type Customs = Readonly<Partial<Record<RoleId, Kind>>>;

const ranked = (rank: number, suits: Suits = "any"): Kind => ({ type: "rank", rank, suits });
export const NUMBERS = { type: "numbers", upTo: TEN } as const;

const USUAL: Customs = { mafia: ranked(JACK), detective: ranked(KING), healer: ranked(ACE) };
const BY_COLOUR: Customs = {
  ...USUAL,
  mafia: ranked(QUEEN, "black"),
  detective: ranked(KING, "red"),
};

/** The cards that each theme's tables are used to. Every other role takes what is left. */
const CUSTOMS: Readonly<Partial<Record<Theme, Customs>>> = {
  killer: BY_COLOUR,
  werewolf: BY_COLOUR,
  mob: { ...USUAL, healer: ranked(ACE, "hearts"), [PLAIN_ROLE]: { type: "low-black" } },
  "midnight-crew": { ...USUAL, detective: ranked(ACE), healer: ranked(KING) },
};

/** From the highest down, so that the low cards are left for the townspeople. */
export const FULL_PACK: readonly PlayingCard[] = range(ACE - LOWEST + 1).flatMap((below) =>
  SUITS.map((suit) => ({ rank: ACE - below, suit })),
);

function colourOf({ suit }: PlayingCard): "black" | "red" {
  return suit === "spades" || suit === "clubs" ? "black" : "red";
}

/** The cards that a name covers. "Any other card" names none. */
export function cardsOfKind(kind: Kind): PlayingCard[] {
  return FULL_PACK.filter((card) => {
    switch (kind.type) {
      case "rank":
        return card.rank === kind.rank && ["any", card.suit, colourOf(card)].includes(kind.suits);
      case "numbers":
        return card.rank <= kind.upTo;
      case "low-black":
        return card.rank <= TEN && colourOf(card) === "black";
      default:
        return false;
    }
  });
}

/** Takes some of the free cards for a role, or gives null if there are too few. */
type Allot = (role: RoleId, count: number, free: Set<PlayingCard>) => Pull[] | null;

/**
 * What to pull for each role of a deck. A rank is easier to remember than a suit, so each role has
 * ranks to itself unless the deck is too large for that.
 */
export function cardKeyOf(theme: Theme, deck: Deck): Map<RoleId, Pull[]> {
  const customs = CUSTOMS[theme] ?? USUAL;
  const easy = keyBy(wholeRanks, customs, deck);
  const isEasy = [...easy.values()].every(
    (pulls) => pulls.length > 0 && pulls.every(({ kind }) => kind.type !== "other"),
  );
  return isEasy ? easy : keyBy(singleCards, customs, deck);
}

/** A customary kind is kept whole. That leaves nine cards unused at most, and so enough for 40. */
function keyBy(allot: Allot, customs: Customs, deck: Deck): Map<RoleId, Pull[]> {
  const roles = rolesIn(deck).filter((role) => role !== PLAIN_ROLE);
  const usual = (role: RoleId): PlayingCard[] => (customs[role] ? cardsOfKind(customs[role]) : []);
  const kept = roles.flatMap(usual);
  const free = new Set(FULL_PACK.filter((card) => !kept.includes(card)));
  const key = new Map<RoleId, Pull[]>();
  for (const role of roles) {
    const kind = customs[role];
    const count = Math.min(deck[role] ?? 0, usual(role).length);
    const more = allot(role, (deck[role] ?? 0) - count, free);
    key.set(role, more ? [...(kind ? [{ kind, count }] : []), ...more] : []);
  }
  const count = deck[PLAIN_ROLE];
  const kind = plainKind(customs[PLAIN_ROLE] ?? NUMBERS, count, free);
  return count > 0 ? key.set(PLAIN_ROLE, [{ kind, count }]) : key;
}

function wholeRanks(_role: RoleId, count: number, free: Set<PlayingCard>): Pull[] | null {
  const pulls: Pull[] = [];
  for (let left = count; left > 0; left -= SUITS.length) {
    const kinds = [...free].map(({ rank }) => ranked(rank));
    const kind = kinds.find((each) => cardsOfKind(each).every((card) => free.has(card)));
    if (!kind) return null;
    for (const card of cardsOfKind(kind)) free.delete(card);
    pulls.push({ kind, count: Math.min(left, SUITS.length) });
  }
  return pulls;
}

/** The highest first. Within a rank, the pack take black and the others red. */
function singleCards(role: RoleId, count: number, free: Set<PlayingCard>): Pull[] {
  const fit = (card: PlayingCard): number => Number((colourOf(card) === "black") === inPack(role));
  const cards = [...free].sort((a, b) => b.rank - a.rank || fit(b) - fit(a)).slice(0, count);
  for (const card of cards) free.delete(card);
  return grouped(cards);
}

/** Names some cards in as few words as it can: all four Tens, both red ones, or one by one. */
function grouped(cards: readonly PlayingCard[]): Pull[] {
  const left = new Set(cards);
  const ranks = [...new Set(cards.map(({ rank }) => rank))];
  return ranks.flatMap((rank) =>
    (["any", "black", "red", ...SUITS] as const).flatMap((suits) => {
      const kind = ranked(rank, suits);
      const named = cardsOfKind(kind);
      if (!named.every((card) => left.has(card))) return [];
      for (const card of named) left.delete(card);
      return [{ kind, count: named.length }];
    }),
  );
}

/** The first name for the townspeople's cards that covers enough, and no other role's. */
function plainKind(usual: Kind, count: number, free: ReadonlySet<PlayingCard>): Kind {
  const fewer = range(TEN - LOWEST).map((less): Kind => ({ type: "numbers", upTo: TEN - less }));
  const fits = (cards: readonly PlayingCard[]): boolean =>
    cards.length >= count && cards.every((card) => free.has(card));
  return [usual, ...fewer].find((kind) => fits(cardsOfKind(kind))) ?? { type: "other" };
}
