// Things that several screens read off a view.

import { at } from "../../../engine/plain.ts";
import type { ReversalScene, ReversalView, TableView } from "../../../games/reversal/types.ts";
import type { RoomFacts } from "../index.ts";

/** A return leg is of the same game as its first, which the room's types cannot say. */
export function firstLegOf({ firstLeg }: RoomFacts): ReversalScene | null {
  return (firstLeg ?? null) as ReversalScene | null;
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
