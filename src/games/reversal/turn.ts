// Whose turn comes next, and who is out.
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { type Draft, draw, setHand, tell, waitFor, win } from "./draft.ts";
import { playable } from "./moves.ts";
import { DRAWING_TURNS } from "./rules.ts";
import { EMPTY_HAND, handOf, livingAfter, otherSide, sideOf } from "./table.ts";
import type { Elimination } from "./types.ts";

/** R5: a player whose turn comes with nothing playable is eliminated without a move. */
export function openTurn(draft: Draft, seat: Seat, extra: boolean): void {
  const { table, rules } = draft;
  table.actor = seat;
  if (!extra) table.anchor = seat;
  if (playable(table, rules, seat).length > 0) waitFor(draft, { type: "turn", seat, extra });
  else fall(draft, "stuck");
}

/** Ends a turn whose card has resolved. R14: a called player draws before the caller does. */
export function finishTurn(draft: Draft, drawers: readonly Seat[], designated?: Seat): void {
  for (const seat of drawers) draw(draft, seat);
  countTurn(draft);
  if (designated === undefined) passTurn(draft, draft.table.anchor);
  else openTurn(draft, designated, true);
}

/** The player whose turn it is goes out, and that is their turn (R17). */
export function fall(draft: Draft, by: Elimination): void {
  const { actor } = draft.table;
  eliminate(draft, actor, by);
  countTurn(draft);
  passTurn(draft, actor);
}

/** R20. It counts as no turn, and drops a choice that waited on the player or concerned them. */
export function removeFrom(draft: Draft, seat: Seat): void {
  const { wait, actor, living } = draft.table;
  tell(draft, "everyone", { type: "removed", seat });
  if (!wait || !living.includes(seat)) return;
  eliminate(draft, seat, "removed");
  if (draft.table.won) return;
  const picker = wait.type === "pick" && wait.seat !== seat ? [wait.seat] : [];
  if (seat === actor) {
    for (const other of picker) draw(draft, other);
    passTurn(draft, seat);
  } else if (seat === wait.seat || (wait.type === "pick" && seat === wait.target)) {
    finishTurn(draft, [...new Set([...picker, actor])]);
  }
}

/** R15: the hand goes sorted, since its order would show what an exchange brought. */
function eliminate(draft: Draft, seat: Seat, by: Elimination): void {
  const { table } = draft;
  const { free, cursed } = handOf(table, seat);
  const cards = [...free, ...cursed].sort();
  table.discard = [...table.discard, ...cards];
  table.living = table.living.filter((other) => other !== seat);
  setHand(draft, seat, EMPTY_HAND);
  tell(draft, "everyone", { type: "eliminated", seat, by, cards });
  const side = sideOf(table, seat);
  const survives = table.pairs[side].some((partner) => table.living.includes(partner));
  if (!survives) win(draft, otherSide(side), "elimination");
}

function countTurn(draft: Draft): void {
  const { table } = draft;
  table.turns++;
  if (table.turns === DRAWING_TURNS && !table.won) {
    tell(draft, "everyone", { type: "drawing-stopped" });
  }
}

function passTurn(draft: Draft, after: Seat): void {
  if (!draft.table.won) openTurn(draft, at(livingAfter(draft.table, after), 0), false);
}
