// How many moves a match may hold. Each seat has an allowance of its own, so that nobody can use up
// another's, or learn from a refusal how many secret moves have been made.
import type { BaseMove } from "../engine/game.ts";
import { stepOf } from "../engine/match.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusals.ts";
import type { Sitting, Spent } from "./room.ts";

export function nothingSpent(seats: readonly unknown[]): Spent {
  return { all: 0, bySeat: seats.map(() => 0), byTable: 0, pastLimit: {} };
}

/** A narrator's moves count as the table's, whichever seat they are for. */
export function spend(sitting: Sitting, moves: readonly BaseMove[], isNarrator: boolean): Spent {
  const seatsShare = LIMITS.seatsMoves / sitting.seats.length;
  const bySeat = [...sitting.spent.bySeat];
  let { all, byTable, pastLimit } = sitting.spent;
  for (const move of moves) {
    const { seat, type } = move;
    const cost = costOf(move);
    const isTables = isNarrator || seat === undefined;
    all += cost;
    if (isTables) byTable += cost;
    else bySeat[seat] = (bySeat[seat] ?? 0) + cost;
    const isWithin = isTables ? byTable <= LIMITS.tableMoves : (bySeat[seat] ?? 0) <= seatsShare;
    // A table move is never held back, since it is how a host gets a game to its end.
    if (isWithin || seat === undefined) continue;
    const kind = `${seat}/${type}`;
    const step = stepOf(sitting.match, seat);
    const before = pastLimit[kind]?.step === step ? pastLimit[kind].count : 0;
    pastLimit = { ...pastLimit, [kind]: { step, count: before + cost } };
  }
  return { all, bySeat, byTable, pastLimit };
}

/** Long words count as more moves, since a match is sent and stored whole. */
function costOf(move: BaseMove): number {
  const written = "text" in move ? JSON.stringify(move.text).length : 0;
  return 1 + Math.floor(written / LIMITS.charactersAMove);
}

/** Past an allowance, a seat still has a few moves of each kind in every step: enough to finish. */
export function mustAfford(
  sitting: Sitting,
  moves: readonly BaseMove[],
  isNarrator: boolean,
): void {
  const { all, pastLimit } = spend(sitting, moves, isNarrator);
  const kept = moves.some(({ seat }) => seat !== undefined) ? LIMITS.endingMoves : 0;
  if (all > LIMITS.matchMoves - kept) throw refuse("match-too-long");
  const isOneTooMany = Object.entries(pastLimit).some(
    ([kind, made]) => made !== sitting.spent.pastLimit[kind] && made.count > LIMITS.movesPastLimit,
  );
  if (isOneTooMany) throw refuse("too-many-moves");
}

/** An undo opens a new step, and so would renew those few moves for ever. */
export function mustAffordUndo({ spent }: Sitting): void {
  if (spent.byTable > LIMITS.tableMoves) throw refuse("too-many-moves");
}

export function isSpentOut({ spent }: Sitting): boolean {
  return spent.all >= LIMITS.matchMoves;
}
