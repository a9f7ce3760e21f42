// How an innocent votes, which is also the record that every liar tries to leave.
import type { Seat } from "../../../engine/game.ts";
import type { Mind } from "./mind.ts";
import { backersOf } from "./stakes.ts";

/** How much a bot would like to see a seat lynched, where certain guilt is about 1. */
export type Appeal = (seat: Seat) => number;

/** What the whole table's backing is worth. A town that splits its votes is outvoted. */
const UNITY = 0.5;
/** Below this, no crowd is a reason to lynch someone. */
const PLAINLY_INNOCENT = 0.02;

export function townAppeal(mind: Mind): Appeal {
  return (seat) => {
    const suspicion = mind.suspicion(seat);
    const backing = backersOf(mind, seat).length / mind.history.living.length;
    const unity = suspicion > PLAINLY_INNOCENT ? (UNITY + suspicion) * backing : 0;
    return suspicion + unity + 0.01 * mind.leaning(seat);
  };
}
