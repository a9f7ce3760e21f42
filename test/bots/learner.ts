// One person among bots, driven as a room drives them, but in any order and with no clock.
import { botSeed, type Lot } from "../../src/engine/dice.ts";
import type { BotLevel } from "../../src/engine/game.ts";
import { playMove, viewOf } from "../../src/engine/match.ts";
import { botFor } from "../../src/games/bots.ts";
import { botWaitMs } from "../../src/games/mafia/bot-waits.ts";
import type { MafiaMove } from "../../src/games/mafia/moves.ts";
import type { MafiaView } from "../../src/games/mafia/parts.ts";
import { sparing } from "../../src/games/mafia/sparing.ts";
import type { Match } from "./any-table.ts";

export interface Solo {
  readonly level: BotLevel;
  readonly learner: number;
  readonly lot: Lot;
  /** The person's move. `isAwaited` once no bot has anything to do. */
  readonly person: (view: MafiaView, isAwaited: boolean) => MafiaMove | null;
  readonly until?: (match: Match) => boolean;
}

export function botMove(match: Match, seat: number, learner: number, level: BotLevel = "sharp") {
  const view = sparing(viewOf(match, seat), learner, match.state);
  const move = botFor(level, botSeed(match.opening.seed, seat))(view) as MafiaMove | null;
  return move && botWaitMs(match.state, move, [learner]) < Infinity ? move : null;
}

/** Throws if the table stalls or goes round in circles. */
export function playSolo(opened: Match, { level, learner, lot, person, until }: Solo): Match {
  let match = opened;
  let idle = 0;
  let passes = 0;
  for (;;) {
    const before = match;
    for (const seat of lot.shuffle([...match.state.names.keys()])) {
      if (match.state.stage.phase === "over" || until?.(match)) return match;
      const move =
        seat === learner
          ? person(viewOf(match, seat), idle > 0)
          : botMove(match, seat, learner, level);
      if (move) match = playMove(match, move);
    }
    idle = match === before ? idle + 1 : 0;
    passes = match.state.steps === before.state.steps ? passes + 1 : 0;
    const where = `${match.opening.seed} in ${match.state.stage.phase}`;
    if (idle > 1) throw new Error(`stalled: ${where}`);
    if (passes > 60) throw new Error(`looping: ${where}`);
  }
}

/** Any legal move that ends no life by day, early or late, with changes of mind. */
export function dithering(lot: Lot): Solo["person"] {
  return (view, isAwaited) => {
    const moves = view.moves.filter(({ type }) => type !== "duel" && type !== "confess");
    return moves.length > 0 && (isAwaited || lot.fraction() < 0.5) ? lot.pick(moves) : null;
  };
}
