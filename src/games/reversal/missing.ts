// Where the truths that never reached the zone were lying when a table ended.
import type { Ordinary } from "./cards.ts";
import { handOf, type Missing, type Table } from "./table.ts";

/** Each has one copy, and so one place. This tells what hands hold, so ask only at the end. */
export function missingTruths(table: Table): Missing[] {
  return table.truth
    .filter((card) => !table.zone.includes(card))
    .map((card) => whereIs(table, card));
}

function whereIs(table: Table, card: Ordinary): Missing {
  for (const seat of table.seats) {
    const { free, cursed } = handOf(table, seat);
    if (free.includes(card)) return { card, place: "hand", seat };
    if (cursed.includes(card)) return { card, place: "cursed", seat };
  }
  const depth = table.drawPile.indexOf(card) + 1;
  if (depth === 0) return { card, place: "discard" };
  return { card, place: "pile", depth, of: table.drawPile.length };
}
