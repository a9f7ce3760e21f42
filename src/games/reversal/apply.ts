import type { Dice } from "../../engine/dice.ts";
import type { Outcome, Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { moveByLot } from "./advance.ts";
import { type Draft, draftOf, tell } from "./draft.ts";
import { checkMove } from "./objection.ts";
import { carryOut } from "./plays.ts";
import { illegal } from "./refusals.ts";
import { type State, tableOf } from "./table.ts";
import { settle } from "./tournament.ts";
import { removeFrom } from "./turn.ts";
import type { ReversalMove, ReversalParts } from "./types.ts";

export function apply(state: State, move: ReversalMove, dice: Dice): Outcome<ReversalParts> {
  if (move.type === "advance") return settle(state, advance(state, move.table, dice), dice);
  if (move.type === "remove") return remove(state, move.target, dice);
  const table = tableOf(state, move.seat);
  checkMove(state, table, move);
  const draft = draftOf(table, state.rules, dice);
  carryOut(draft, move);
  return settle(state, [draft], dice);
}

/** R19, at one table or at all that are in play. */
function advance(state: State, only: number | undefined, dice: Dice): Draft[] {
  if (only !== undefined && !state.tables[only]?.wait) {
    throw illegal({ type: "table-not-in-play", table: only });
  }
  return state.tables.flatMap((table) => {
    if (!table.wait || (only !== undefined && only !== table.index)) return [];
    const draft = draftOf(table, state.rules, dice);
    tell(draft, "everyone", { type: "advanced", seat: table.wait.seat });
    carryOut(draft, moveByLot(draft, table.wait));
    return [draft];
  });
}

/** R20. One who is already eliminated can be removed too, since they could still win. */
function remove(state: State, target: Seat, dice: Dice): Outcome<ReversalParts> {
  if (state.removed.includes(target)) {
    throw illegal({ type: "already-removed", name: at(state.names, target) });
  }
  const draft = draftOf(tableOf(state, target), state.rules, dice);
  removeFrom(draft, target);
  return settle({ ...state, removed: [...state.removed, target] }, [draft], dice);
}
