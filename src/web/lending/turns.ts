// Whose turn it is with a shared phone. It goes by the table's view and by who has had the phone,
// both of which anyone in the room can see.
import type { Seat, View } from "../../engine/game.ts";
import type { Passing, Why } from "../games/passing.ts";

/** One phone at one moment. */
export interface Sharing {
  readonly passing: Passing;
  /** The table's view. */
  readonly view: View;
  /** The seats that play on this phone, in order. */
  readonly seats: readonly Seat[];
}

interface Turn {
  readonly seat: Seat;
  readonly scope: string;
  readonly lap: string | undefined;
  /** A turn lapses when the game moves on, and is done when its player says so. */
  readonly state: "open" | "lapsed" | "done";
  /** Whether the table has waited for this seat at any time in the turn. */
  readonly wasAwaited?: boolean;
}

export interface Turns {
  /** The latest. */
  readonly turn: Turn | null;
  /** Who has had their turn in one lap. */
  readonly lap: { readonly id: string; readonly had: readonly Seat[] } | null;
  /** The lap that is going round again. */
  readonly repeated: string | null;
}

export interface Call {
  readonly seat: Seat;
  readonly why: Why;
}

export const NO_TURNS: Turns = { turn: null, lap: null, repeated: null };

/** With one seat there is nobody to hide from, and so its screen stays open. */
export function scopeOf({ passing, view, seats }: Sharing, seat: Seat): string {
  return seats.length === 1 ? "" : passing.scopeOf(view, seat);
}

export function holderOf(sharing: Sharing, { turn }: Turns): Seat | null {
  if (turn?.state !== "open" || !sharing.seats.includes(turn.seat)) return null;
  return turn.scope === scopeOf(sharing, turn.seat) ? turn.seat : null;
}

export function take(sharing: Sharing, turns: Turns, seat: Seat): Turns {
  const lap = sharing.passing.lapOf?.(sharing.view)?.id;
  return { ...turns, turn: { seat, scope: scopeOf(sharing, seat), lap, state: "open" } };
}

/** Remembers that the table is waiting for whoever has the phone. */
export function noteWait({ passing, view }: Sharing, turns: Turns): Turns {
  const { turn } = turns;
  if (!turn || turn.wasAwaited || !passing.isAwaited(view, turn.seat)) return turns;
  return { ...turns, turn: { ...turn, wasAwaited: true } };
}

/** Whether whoever has the phone has made the move that the table was waiting for. */
export function hasMoved({ passing, view }: Sharing, { turn }: Turns): boolean {
  return turn?.wasAwaited === true && !passing.isAwaited(view, turn.seat);
}

/** Closes the open screen, and counts it as that seat's turn in the lap. */
export function close(turns: Turns, state: "lapsed" | "done"): Turns {
  const { turn } = turns;
  if (turn?.state !== "open") return turns;
  const had = turns.lap && turns.lap.id === turn.lap ? turns.lap.had : [];
  const lap = turn.lap === undefined ? turns.lap : { id: turn.lap, had: [...had, turn.seat] };
  return { ...turns, lap, turn: { ...turn, state } };
}

/** Closes the open screen of one who may not have finished with it. */
export function interrupt(turns: Turns): Turns {
  const { turn } = turns;
  return turn?.state === "open" ? { ...turns, turn: { ...turn, state: "lapsed" } } : turns;
}

export function repeat(turns: Turns, id: string): Turns {
  return {
    ...turns,
    turn: turns.turn && { ...turns.turn, state: "lapsed" },
    lap: null,
    repeated: id,
  };
}

/** Whom the phone should go to: one whom the table waits for, or else the next in the lap. */
export function callOf(sharing: Sharing, turns: Turns): Call | null {
  const { passing, view, seats } = sharing;
  const order = orderOf(sharing, turns);
  const awaited = order.find((seat) => passing.isAwaited(view, seat));
  if (awaited !== undefined) return { seat: awaited, why: "awaited" };
  const [only] = seats;
  if (only !== undefined && seats.length === 1) return { seat: only, why: "asked" };
  const id = passing.lapOf?.(view)?.id;
  if (id === undefined) return null;
  const had = turns.lap?.id === id ? turns.lap.had : [];
  const seat = order.find((each) => view.players[each]?.alive && !had.includes(each));
  return seat === undefined ? null : { seat, why: turns.repeated === id ? "again" : "lap" };
}

/** Whoever has the phone goes first, which saves a pass, unless they have just said "done". */
function orderOf(sharing: Sharing, { turn }: Turns): Seat[] {
  const { seats } = sharing;
  if (!turn || !seats.includes(turn.seat)) return [...seats];
  const isDone = turn.state === "done" && turn.scope === scopeOf(sharing, turn.seat);
  const first = seats.indexOf(turn.seat) + (isDone ? 1 : 0);
  return [...seats.slice(first), ...seats.slice(0, first)];
}
