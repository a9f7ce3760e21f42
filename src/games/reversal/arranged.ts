// Fixed deals that the game writes for itself. Each opens an ordinary match, whose record replays.
import type { Dice } from "../../engine/dice.ts";
import type { Seat } from "../../engine/game.ts";
import { at, range } from "../../engine/plain.ts";
import { HAND_SIZE } from "./cards.ts";
import { cardsByLot, type Deal, dealByLot, type FixedDeal } from "./deal.ts";
import { badRules } from "./refusals.ts";
import { type ReversalRules, TABLE_SIZE } from "./rules.ts";
import { SIDES, type State, sideOf, type Table } from "./table.ts";
import { checkSize } from "./tournament.ts";

interface Wish {
  readonly rules: ReversalRules;
  readonly players: number;
  readonly seat: Seat;
  readonly role: string;
}

/** One seat's side is chosen, and all else is by lot. */
export function dealWith({ rules, players, seat, role }: Wish, dice: Dice): FixedDeal {
  checkSize(players);
  if (players !== TABLE_SIZE) throw badRules({ type: "side-needs-four" });
  if (!SIDES.some((side) => side === role)) throw badRules({ type: "no-such-side" });
  const rest = dice("partner").shuffle(range(TABLE_SIZE).filter((other) => other !== seat));
  const own = [seat, at(rest, 0)];
  const others = rest.slice(1);
  const deal = dealByLot(0, [own, others], rules, dice);
  return written({ ...deal, supporters: role === "support" ? own : others });
}

/**
 * The same pairs in the same circle, with the sides swapped, a new truth and new hands. A
 * tournament has none, and nor has a table that lost a player to R20.
 */
export function returnLeg({ names, tables, removed }: State, dice: Dice): FixedDeal | null {
  const table = at(tables, 0);
  if (names.length !== TABLE_SIZE || !table.won || removed.length > 0) return null;
  const cards = cardsByLot(0, dice("table/0/lots"), dice);
  return written({ seats: mirrored(table), supporters: table.pairs.oppose, ...cards });
}

/** The start moves round until each place has the other pair, so each side plays where it did. */
function mirrored(table: Table): Seat[] {
  const { seats } = table;
  const isAlternate = sideOf(table, at(seats, 0)) === sideOf(table, at(seats, 2));
  const start = isAlternate ? 1 : 2;
  return [...seats.slice(start), ...seats.slice(0, start)];
}

/** The draw pile is left out, for the match's own seed to shuffle. */
function written({ seats, supporters, truth, deck }: Deal): FixedDeal {
  const places = range(TABLE_SIZE).map((seat) => seats.indexOf(seat));
  return {
    truth,
    sides: range(TABLE_SIZE).map((seat) => (supporters.includes(seat) ? "support" : "oppose")),
    hands: places.map((place) => deck.slice(place * HAND_SIZE, (place + 1) * HAND_SIZE)),
    seats,
  };
}
