// What a screen may ask about a table, so that it need know no rule. All of it is public.

import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Card } from "./cards.ts";
import type { Side } from "./table.ts";
import type { Play, ReversalView, TableView } from "./types.ts";

export function sideAt(table: TableView, seat: Seat): Side {
  return table.supporters.includes(seat) ? "support" : "oppose";
}

export function pairAt(table: TableView, side: Side): Seat[] {
  return table.seats.filter((seat) => sideAt(table, seat) === side);
}

export function partnerAt(table: TableView, seat: Seat | null): Seat | undefined {
  if (seat === null || !table.seats.includes(seat)) return undefined;
  return pairAt(table, sideAt(table, seat)).find((other) => other !== seat);
}

export function isTruthAt(table: TableView, card: Card): boolean {
  return table.truth.some((truth) => truth === card);
}

/** Whether an opposer's play lays or calls the fourth truth, with which the supporters win. */
export function isFatal(table: TableView, { seat, card, call }: Play): boolean {
  return sideAt(table, seat) === "oppose" && (card === table.fourth || call === table.fourth);
}

/** Whether a seat's pair is beaten if that seat goes out. */
export function isLastOfPair({ players, tables }: ReversalView, seat: Seat): boolean {
  const partner = partnerAt(at(tables, at(players, seat).table), seat);
  return partner === undefined || !at(players, partner).alive;
}

/** R20: those of a winning pair who share in the win. One who was removed does not. */
export function stillIn({ players }: ReversalView, pair: readonly Seat[]): Seat[] {
  return pair.filter((seat) => !at(players, seat).removed);
}
