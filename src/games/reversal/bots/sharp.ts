import type { Dice } from "../../../engine/dice.ts";
import { at } from "../../../engine/plain.ts";
import type { ReversalView, SeatMove } from "../types.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { worthOfMove } from "./worth.ts";

/** Weighs every legal move and makes the best, drawing lots between equals. */
export function sharpMove(view: ReversalView, dice: Dice): SeatMove | null {
  const moves = view.moves.filter((move) => move.type !== "advance" && move.type !== "remove");
  if (view.you === null || moves.length === 0) return null;
  const outlook: Outlook = outlookOf(view, view.you);
  const worths = moves.map((move) => worthOfMove(outlook, move));
  const best = Math.max(...worths);
  const equals = moves.filter((_, index) => worths[index] === best);
  return equals.length === 1 ? at(equals, 0) : dice(`move/${view.step}`).pick(equals);
}
