import type { Dice } from "../../../engine/dice.ts";
import type { ReversalMove, ReversalView } from "../types.ts";

/** Plays a playable card by lot, then makes its choices by lot. It never self-destructs. */
export function randomMove({ moves, hand, step }: ReversalView, dice: Dice): ReversalMove | null {
  if (moves.length === 0) return null;
  const lot = dice(`move/${step}`);
  const plays = moves.filter((move) => move.type === "play");
  if (plays.length === 0) return lot.pick(moves);
  const card = lot.pick(hand.filter((held) => plays.some((play) => play.card === held)));
  return lot.pick(plays.filter((play) => play.card === card));
}
