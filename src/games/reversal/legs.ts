// Who wins over a game and its return leg. It reads only what the whole room was shown.
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Side } from "./table.ts";
import type { ReversalScene } from "./types.ts";

/** How one finished leg went. */
export interface Leg {
  readonly winners: readonly Seat[];
  readonly losers: readonly Seat[];
  readonly side: Side;
  readonly turns: number;
}

export interface Overall {
  /** Empty for a draw. */
  readonly winners: readonly Seat[];
  readonly by: "both" | "quicker" | "forfeit" | "draw";
  readonly legs: readonly [Leg, Leg];
}

/** What the first leg's losers must do in the second. */
export interface Chase {
  readonly first: Leg;
  /** The turn that is being played. */
  readonly turn: number;
  /** The last turn on which their win would be the quicker. */
  readonly deadline: number;
  /** What winning on this turn would bring them, over both legs. */
  readonly prize: "win" | "draw" | "nothing";
}

export function legOf({ tables }: ReversalScene): Leg | null {
  const { seats, winners, supporters, turns } = at(tables, 0);
  if (!winners) return null;
  const losers = seats.filter((seat) => !winners.includes(seat)).sort((a, b) => a - b);
  const side = supporters.includes(at(winners, 0)) ? "support" : "oppose";
  return { winners, losers, side, turns };
}

export function chaseOf(firstLeg: ReversalScene, { tables }: ReversalScene): Chase | null {
  const first = legOf(firstLeg);
  const { turns, winners } = at(tables, 0);
  if (!first || winners) return null;
  const turn = turns + 1;
  const prize = turn < first.turns ? "win" : turn === first.turns ? "draw" : "nothing";
  return { first, turn, deadline: first.turns - 1, prize };
}

/**
 * At one game each, both pairs won on the same side, so their wins compare: the one in fewer turns
 * takes it. How a game ended is no matter, or opposers could spoil a quick truth by self-destructing.
 */
export function overallOf(firstLeg: ReversalScene, secondLeg: ReversalScene): Overall | null {
  const first = legOf(firstLeg);
  const second = legOf(secondLeg);
  if (!first || !second) return null;
  const legs = [first, second] as const;
  // R20: a disqualified player is never among the winners, and a pair with nobody left loses.
  const left = ({ winners }: Leg): Seat[] =>
    winners.filter((seat) => !at(secondLeg.players, seat).removed);
  if (first.side !== second.side) return { winners: left(second), by: "both", legs };
  if (left(first).length === 0) return { winners: left(second), by: "forfeit", legs };
  if (first.turns === second.turns) return { winners: [], by: "draw", legs };
  return { winners: left(first.turns < second.turns ? first : second), by: "quicker", legs };
}
