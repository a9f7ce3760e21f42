// How an innocent votes, which is also how every liar tries to seem to vote.
import type { Seat } from "../../../engine/game.ts";
import type { Mind } from "./mind.ts";
import { backersOf } from "./stakes.ts";

/** How much a bot would like to see a seat lynched, where certain guilt is about 1. */
export type Appeal = (seat: Seat) => number;

/**
 * What the whole table's backing is worth, against anyone and further against the guilty. A town
 * that splits its votes is outvoted, but one that follows any crowd is led by the pack.
 */
const UNITY = 0.28;
const UNITY_AGAINST_GUILT = 0.6;
/** Below this, no crowd is a reason to lynch someone. */
const PLAINLY_INNOCENT = 0.02;

export function townAppeal(mind: Mind): Appeal {
  return (seat) => {
    const suspicion = mind.suspicion(seat);
    const backing = backersOf(mind, seat).length / mind.history.living.length;
    const unity =
      suspicion > PLAINLY_INNOCENT ? (UNITY + UNITY_AGAINST_GUILT * suspicion) * backing : 0;
    return suspicion + unity + 0.01 * mind.leaning(seat);
  };
}
