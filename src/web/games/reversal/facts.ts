// Things that several screens read off a view.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Card } from "../../../games/reversal/cards.ts";
import type { Side } from "../../../games/reversal/table.ts";
import type { ReversalScene, ReversalView, TableView } from "../../../games/reversal/types.ts";
import type { RoomFacts } from "../index.ts";

/** A return leg is of the same game as its first, which the room's types cannot say. */
export function firstLegOf({ firstLeg }: RoomFacts): ReversalScene | null {
  return (firstLeg ?? null) as ReversalScene | null;
}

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

/** The last table at which the viewer sat. */
export function ownTable({ you, players, tables }: ReversalView): TableView | undefined {
  return you === null ? undefined : at(tables, at(players, you).table);
}

/** The viewer's own table while it is in play, and otherwise every table that is. */
export function tablesToWatch(view: ReversalView): number[] {
  const own = ownTable(view);
  const shown = own && !own.winners ? [own] : view.tables.filter(({ winners }) => !winners);
  return shown.map((table) => view.tables.indexOf(table));
}
