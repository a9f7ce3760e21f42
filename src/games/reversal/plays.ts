// What each move of a seat does. Every move here has been found legal.
import type { Seat } from "../../engine/game.ts";
import { type Card, isOrdinary, without } from "./cards.ts";
import { type Draft, giveTo, lay, refill, setHand, takeFrom, tell, waitFor } from "./draft.ts";
import { handOf, livingAfter } from "./table.ts";
import { fall, finishTurn } from "./turn.ts";
import type { Play, SeatMove } from "./types.ts";

export function carryOut(draft: Draft, move: SeatMove): void {
  const { wait } = draft.table;
  if (move.type === "play") playCard(draft, move);
  else if (move.type === "self-destruct") fall(draft, "self-destruct");
  else if (wait?.type === "called") decline(draft, wait.seat, wait.card);
  else if (wait?.type === "pick" && move.type === "pick") {
    curseCard(draft, wait.target, move.card);
    finishTurn(draft, drawersAfter(draft, move.seat));
  }
}

/** The player of a card and then, if it was called, the caller (R14). */
function drawersAfter({ table }: Draft, seat: Seat): Seat[] {
  return seat === table.actor ? [seat] : [seat, table.actor];
}

function playCard(draft: Draft, play: Play): void {
  const { seat, card, target, take, call } = play;
  takeFrom(draft, seat, card);
  // R4: every choice is public but `give`.
  tell(draft, "everyone", {
    type: "played",
    seat,
    card,
    ...(target !== undefined && { target }),
    ...(take && { take }),
    ...(call && { call }),
  });
  lay(draft, card);
  if (resolve(draft, play) === "waiting") return;
  const drawers = drawersAfter(draft, seat).filter((drawer) => drawer !== seat || !take);
  finishTurn(draft, drawers, card === "designate" ? target : undefined);
}

/** A card's effect. It is `waiting` when another play or a pick will finish the turn. */
function resolve(draft: Draft, { seat, card, target, give, take, call }: Play): Resolved {
  if (card === "reverse") draft.table.direction = draft.table.direction === 1 ? -1 : 1;
  if (take) takeBack(draft, seat, take);
  if (give && target !== undefined) exchange(draft, seat, target, give);
  if (card === "curse" && target !== undefined) return curse(draft, seat, target);
  return call ? callFor(draft, seat, call) : "done";
}

type Resolved = "done" | "waiting";

/** R11 */
function exchange(draft: Draft, seat: Seat, target: Seat, gave: Card): void {
  takeFrom(draft, seat, gave);
  giveTo(draft, target, gave);
  const got = draft.lot("exchange").pick(handOf(draft.table, target).free);
  takeFrom(draft, target, got);
  giveTo(draft, seat, got);
  tell(draft, [seat, target], { type: "exchanged", seat, target, gave, got });
}

/** R12 */
function curse(draft: Draft, seat: Seat, target: Seat): Resolved {
  const { free } = handOf(draft.table, target);
  if (free.length === 0) return "done";
  if (draft.rules.curse === "blind") {
    curseCard(draft, target, draft.lot("curse").pick(free));
    return "done";
  }
  tell(draft, [seat], { type: "shown", seat, target, cards: free.toSorted() });
  waitFor(draft, { type: "pick", seat, target });
  return "waiting";
}

function curseCard(draft: Draft, seat: Seat, card: Card): void {
  const { free, cursed } = handOf(draft.table, seat);
  setHand(draft, seat, { free: without(free, card), cursed: [...cursed, card] });
  tell(draft, "everyone", { type: "cursed", seat, card });
}

/** R13 */
function takeBack(draft: Draft, seat: Seat, card: Card): void {
  const { table } = draft;
  if (table.zone.includes(card)) tell(draft, "everyone", { type: "truth-taken", card });
  table.zone = without(table.zone, card);
  table.discard = without(table.discard, card);
  giveTo(draft, seat, card);
}

/** R14 */
function callFor(draft: Draft, caller: Seat, card: Card): Resolved {
  const { table } = draft;
  const holds = (other: Seat): boolean => handOf(table, other).free.includes(card);
  const seat = livingAfter(table, caller).find(holds);
  if (seat === undefined) {
    searchPile(draft, card);
    return "done";
  }
  tell(draft, "everyone", { type: "called", seat, card });
  if (isOrdinary(card)) playCard(draft, { seat, type: "play", card });
  else waitFor(draft, { type: "called", seat, card });
  return "waiting";
}

function searchPile(draft: Draft, card: Card): void {
  const { table } = draft;
  if (!table.drawPile.includes(card)) {
    tell(draft, "everyone", { type: "missed", card });
    return;
  }
  table.drawPile = draft.lot("search").shuffle(without(table.drawPile, card));
  tell(draft, "everyone", { type: "found", card });
  lay(draft, card);
  refill(draft);
}

function decline(draft: Draft, seat: Seat, card: Card): void {
  takeFrom(draft, seat, card);
  tell(draft, "everyone", { type: "declined", seat, card });
  lay(draft, card);
  finishTurn(draft, drawersAfter(draft, seat));
}
