// The one source of legality: a move is allowed exactly when it is listed here.
import type { Seat } from "../../engine/game.ts";
import { CARDS, type Card, isClosed, kindsIn, without } from "./cards.ts";
import type { ReversalRules } from "./rules.ts";
import { handOf, type Table } from "./table.ts";
import type { Dead, Play, SeatMove } from "./types.ts";

/** Every distinct move of the seat that a table awaits. */
export function movesAt(table: Table, rules: ReversalRules): SeatMove[] {
  const { wait } = table;
  if (!wait) return [];
  const { seat } = wait;
  switch (wait.type) {
    case "turn": {
      const cards = kindsIn(playable(table, rules, seat));
      const plays = cards.flatMap((card) => playsOf(table, seat, card));
      return [...plays, { seat, type: "self-destruct" }];
    }
    case "called":
      return [...playsOf(table, seat, wait.card), { seat, type: "decline" }];
    case "pick":
      return kindsIn(handOf(table, wait.target).free).map((card) => ({ seat, type: "pick", card }));
  }
}

/** R6, for an uncursed card. */
export function whyDead(table: Table, rules: ReversalRules, card: Card): Dead | null {
  if (isClosed(card, table.zone)) return "closed";
  const barred = card === "red" && rules.red === "empty-zone" && table.zone.length > 0;
  return barred ? "zone-not-empty" : null;
}

export function playable(table: Table, rules: ReversalRules, seat: Seat): Card[] {
  return handOf(table, seat).free.filter((card) => !whyDead(table, rules, card));
}

/** Every way to play one card. */
export function playsOf(table: Table, seat: Seat, card: Card): Play[] {
  const type = "play";
  switch (card) {
    case "designate":
    case "curse":
      return targetsOf(table, seat).map((target) => ({ seat, type, card, target }));
    case "exchange": {
      const gifts = kindsIn(without(handOf(table, seat).free, card));
      return targetsOf(table, seat).flatMap((target): Play[] =>
        gifts.length > 0
          ? gifts.map((give) => ({ seat, type, card, target, give }))
          : [{ seat, type, card, target }],
      );
    }
    case "black": {
      const takes = kindsIn([...table.zone, ...table.discard]);
      return [{ seat, type, card }, ...takes.map((take): Play => ({ seat, type, card, take }))];
    }
    case "red": {
      const calls = CARDS.filter((call) => call !== "red" && !isClosed(call, table.zone));
      return calls.map((call) => ({ seat, type, card, call }));
    }
    default:
      return [{ seat, type, card }];
  }
}

function targetsOf(table: Table, seat: Seat): Seat[] {
  return table.living.filter((other) => other !== seat);
}
