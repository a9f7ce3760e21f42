// What a sharp bot makes of its view: who is who, and where it has seen cards go.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Card } from "../cards.ts";
import type { ReversalView, TableView } from "../types.ts";

export interface Outlook {
  readonly view: ReversalView;
  readonly table: TableView;
  readonly seat: Seat;
  readonly supports: boolean;
  /** The partner, while they live. */
  readonly partner: Seat | undefined;
  /** The truths that are not in the zone. */
  readonly missing: readonly Card[];
  /** Cards of which there is one copy, by who was last seen to get them. */
  readonly holders: ReadonlyMap<Card, Seat>;
}

export function outlookOf(view: ReversalView, seat: Seat): Outlook {
  const { side, table: index } = at(view.players, seat);
  const table = at(view.tables, index);
  const isPartner = (other: Seat): boolean => {
    const player = at(view.players, other);
    return other !== seat && player.alive && player.side === side;
  };
  return {
    view,
    table,
    seat,
    supports: side === "support",
    partner: table.seats.find(isPartner),
    missing: table.truth.filter((card) => !table.zone.includes(card)),
    holders: holdersAt(view, index),
  };
}

/** An exchange between two others may have moved a card since, so this is a good guess. */
function holdersAt({ events }: ReversalView, index: number): Map<Card, Seat> {
  const holders = new Map<Card, Seat>();
  for (const event of events) {
    if (!("table" in event) || event.table !== index) continue;
    if (event.type === "played") {
      holders.delete(event.card);
      if (event.take) holders.set(event.take, event.seat);
    } else if (event.type === "exchanged") {
      holders.set(event.gave, event.target).set(event.got, event.seat);
    } else if (event.type === "shown") {
      for (const card of event.cards) holders.set(card, event.target);
    } else if (event.type === "eliminated") {
      for (const card of event.cards) holders.delete(card);
    } else if (event.type === "cursed" || event.type === "declined") {
      holders.delete(event.card);
    }
  }
  return holders;
}
