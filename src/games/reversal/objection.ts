// Checks a move against the list in moves.ts, and works out why when it is not there.
import { at, isSame } from "../../engine/plain.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { movesAt, playsOf, whyDead } from "./moves.ts";
import { illegal } from "./refusals.ts";
import { handOf, type State, type Table } from "./table.ts";
import { CHOICES, type Choice, type Play, type SeatMove } from "./types.ts";

export function checkMove(state: State, table: Table, move: SeatMove): void {
  const listed = movesAt(table, state.rules).some((legal) => isSame(legal, move));
  if (!listed) throw objection(state, table, move);
}

function objection(state: State, table: Table, move: SeatMove): Refusal {
  const { wait } = table;
  if (!wait) return illegal({ type: "table-finished" });
  if (!table.living.includes(move.seat)) return illegal({ type: "eliminated" });
  if (wait.seat !== move.seat) {
    return illegal({ type: "not-awaited", awaited: wait.seat, name: at(state.names, wait.seat) });
  }
  switch (wait.type) {
    case "pick":
      return illegal(
        move.type === "pick" ? { type: "bad-pick", card: move.card } : { type: "must-pick" },
      );
    case "called":
      return move.type === "play" && move.card === wait.card
        ? wrongChoice(table, move)
        : illegal({ type: "must-answer", card: wait.card });
    case "turn":
      if (move.type === "play") return wrongCard(state, table, move) ?? wrongChoice(table, move);
      return illegal({ type: move.type === "pick" ? "nothing-to-pick" : "nothing-called" });
  }
}

function wrongCard({ rules }: State, table: Table, { seat, card }: Play): Refusal | null {
  const { free, cursed } = handOf(table, seat);
  if (!free.includes(card)) {
    return illegal({ type: cursed.includes(card) ? "cursed" : "not-held", card });
  }
  const dead = whyDead(table, rules, card);
  return dead && illegal(dead === "closed" ? { type: dead, card } : { type: dead });
}

function wrongChoice(table: Table, play: Play): Refusal {
  const { seat, card } = play;
  const plays = playsOf(table, seat, card);
  const isWrong = (choice: Choice): boolean =>
    !plays.some((legal) => legal[choice] === play[choice]);
  // A card's choices do not depend on each other, so one of them is wrong by itself.
  const choice = at(CHOICES, CHOICES.findIndex(isWrong));
  if (play[choice] === undefined) return illegal({ type: "choice-missing", card, choice });
  if (play.give && choice === "give" && card === "exchange") {
    return illegal({ type: "bad-give", card: play.give });
  }
  if (play.take && choice === "take" && card === "black") {
    return illegal({ type: "bad-take", card: play.take });
  }
  if (play.call && choice === "call" && card === "red") {
    return illegal({ type: "bad-call", card: play.call });
  }
  const wanted = plays.some((legal) => legal[choice] !== undefined);
  return illegal(wanted ? { type: "bad-target" } : { type: "choice-unwanted", card, choice });
}
