// M20: everything rides on one handshake.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { bestOf, type Mind, targetsOf } from "./mind.ts";

/** An outstretched hand decides between near equals, and a bot's own is not moved for less. */
const NEAR_ENOUGH = 0.02;

export function handshake(mind: Mind): SeatMove | null {
  const { view, you: seat, goal } = mind;
  const { offer } = at(view.players, seat);
  const others = targetsOf(mind, "shake").filter((other) => !mind.isOurs(other));
  const target = bestOf(others, (other) => (goal === "pack" ? asPrey : asAlly)(mind, other));
  return target === undefined || target === offer ? null : { seat, type: "shake", target };
}

function asAlly(mind: Mind, seat: Seat): number {
  const { view, you } = mind;
  const welcome = at(view.players, seat).offer === you ? 2 : 0;
  const habit = at(view.players, you).offer === seat ? 1 : 0.1 * mind.leaning(seat);
  return NEAR_ENOUGH * (welcome + habit) - mind.suspicion(seat);
}

/** Any hand that a mafia can take wins. Failing that, come between the two who could end it. */
function asPrey(mind: Mind, seat: Seat): number {
  const { view, you, history } = mind;
  const offerOf = (other: Seat): Seat | undefined => at(view.players, other).offer;
  if (offerOf(seat) === you) return Infinity;
  if (offerOf(you) === seat) return history.living.length;
  const suitors = history.living.filter((other) => offerOf(other) === seat);
  if (!suitors.every(mind.isOurs)) return 2;
  return (offerOf(seat) === undefined ? 0.5 : 0) - suitors.length + 0.1 * mind.leaning(seat);
}
