import type { Draft } from "./draft.ts";
import { playable, playsOf } from "./moves.ts";
import type { Wait } from "./table.ts";
import { fourthTruth, handOf, sideOf } from "./table.ts";
import type { SeatMove } from "./types.ts";

/** R19: the move that the referee makes for a player who has not. */
export function moveByLot(draft: Draft, wait: Wait): SeatMove {
  const { table, rules } = draft;
  const { seat } = wait;
  const lot = draft.lot("advance");
  switch (wait.type) {
    case "called":
      return { seat, type: "decline" };
    case "pick":
      return { seat, type: "pick", card: lot.pick(handOf(table, wait.target).free) };
    case "turn": {
      const fatal = sideOf(table, seat) === "oppose" ? fourthTruth(table) : null;
      const cards = playable(table, rules, seat).filter((card) => card !== fatal);
      if (cards.length === 0) return { seat, type: "self-destruct" };
      return lot.pick(playsOf(table, seat, lot.pick(cards)).filter(({ call }) => call !== fatal));
    }
  }
}
