// R1: the tables of a match, from the drawing of lots to the end of the final.

import type { Dice } from "../../engine/dice.ts";
import type { Outcome, Result, Seat, Setup } from "../../engine/game.ts";
import { at, range } from "../../engine/plain.ts";
import { HAND_SIZE } from "./cards.ts";
import { type Deal, dealByLot, fixedDeal, type Pair } from "./deal.ts";
import { type Draft, draftOf, setHand, tell, win } from "./draft.ts";
import { badRules } from "./refusals.ts";
import {
  FINAL,
  isHeat,
  type ReversalRules,
  TABLE_SIZE,
  TOURNAMENT_SIZE,
  tablesFor,
} from "./rules.ts";
import { handOf, type State, type Table } from "./table.ts";
import { openTurn } from "./turn.ts";
import type { ReversalEvent, ReversalParts } from "./types.ts";

type Next = Outcome<ReversalParts>;

export function checkSize(players: number): void {
  if (players !== TABLE_SIZE && players !== TOURNAMENT_SIZE) {
    throw badRules({ type: "player-count", players });
  }
}

export function setup({ rules, players, deal }: Setup<ReversalRules>, dice: Dice): Next {
  checkSize(players.length);
  if (deal !== undefined && players.length !== TABLE_SIZE) {
    throw badRules({ type: "deal-needs-four" });
  }
  const order = dice("tables").shuffle(range(players.length));
  const drafts = range(tablesFor(players.length)).map((index) => {
    const pairs = paired(order.slice(index * TABLE_SIZE));
    const dealt =
      deal === undefined ? dealByLot(index, pairs, rules, dice) : fixedDeal(deal, rules, dice);
    return openTable(index, dealt, rules, dice);
  });
  const event: ReversalEvent = { type: "lots-drawn", tables: drafts.length };
  return {
    state: { rules, names: players, tables: drafts.map(({ table }) => table), removed: [] },
    told: [{ to: "everyone", event }, ...drafts.flatMap(({ told }) => told)],
  };
}

/** Puts the tables that a move changed back into the match, and opens the final if it is due. */
export function settle(before: State, drafts: readonly Draft[], dice: Dice): Next {
  let { tables } = before;
  for (const { table } of drafts) {
    tables = tables.with(
      table.index,
      table.won && isHeat(before.names.length, table.index) ? cleared(table) : table,
    );
  }
  const state = { ...before, tables };
  const told = drafts.flatMap((draft) => draft.told);
  if (tables.length !== FINAL || tables.some(({ won }) => !won)) return { state, told };

  const final = openTable(FINAL, dealFinal(state, dice), state.rules, dice);
  const seats = final.table.won ? [] : final.table.seats;
  return {
    state: { ...state, tables: [...tables, final.table] },
    told: [...told, { to: "everyone", event: { type: "final-opened", seats } }, ...final.told],
  };
}

export function resultOf(state: State): Result | null {
  const last = at(state.tables, state.tables.length - 1);
  if (!last.won || isHeat(state.names.length, last.index)) return null;
  return { side: last.won, winners: stillIn(state, last.pairs[last.won]) };
}

function stillIn({ removed }: State, pair: Pair): Pair {
  return pair.filter((seat) => !removed.includes(seat));
}

function paired(order: readonly Seat[]): Pair[] {
  return [order.slice(0, 2), order.slice(2, 4)];
}

/** The beaten pair is out, and every hand goes back to the pile unseen. */
function cleared(table: Table): Table {
  const winners = table.won ? table.pairs[table.won] : [];
  const gathered = table.seats.flatMap((seat) => {
    const { free, cursed } = handOf(table, seat);
    return [...free, ...cursed];
  });
  const living = table.living.filter((seat) => winners.includes(seat));
  return { ...table, living, hands: {}, drawPile: [...table.drawPile, ...gathered] };
}

function dealFinal(state: State, dice: Dice): Deal {
  const kept = state.tables.map(({ pairs, won }) => (won ? pairs[won] : []));
  // R20: a pair with nobody left has lost, and no redrawing saves it.
  const walkover = kept.some((pair) => stillIn(state, pair).length === 0);
  const redraw = state.rules.finalPairs === "redrawn" && !walkover;
  const pairs = redraw ? paired(dice("final-pairs").shuffle(kept.flat())) : kept;
  const seated = pairs.map((pair) => stillIn(state, pair));
  return dealByLot(FINAL, seated, state.rules, dice);
}

function openTable(index: number, deal: Deal, rules: ReversalRules, dice: Dice): Draft {
  const { seats, truth, deck } = deal;
  const inOrder = seats.toSorted((a, b) => a - b);
  const support = inOrder.filter((seat) => deal.supporters.includes(seat));
  const oppose = inOrder.filter((seat) => !deal.supporters.includes(seat));
  const first = seats[0] ?? 0;
  const table: Table = {
    index,
    seats,
    pairs: { support, oppose },
    living: seats,
    hands: {},
    truth,
    zone: [],
    discard: [],
    drawPile: deck.slice(seats.length * HAND_SIZE),
    direction: 1,
    turns: 0,
    steps: 0,
    actor: first,
    anchor: first,
    wait: null,
    won: null,
  };
  const draft = draftOf(table, rules, dice);
  tell(draft, "everyone", { type: "table-set", seats, supporters: support, truth });
  for (const [place, seat] of seats.entries()) {
    const hand = deck.slice(place * HAND_SIZE, (place + 1) * HAND_SIZE);
    setHand(draft, seat, { free: hand, cursed: [] });
    tell(draft, [seat], { type: "dealt", seat, hand });
  }
  if (support.length === 0) win(draft, "oppose", "walkover");
  else if (oppose.length === 0) win(draft, "support", "walkover");
  else openTurn(draft, first, false);
  return draft;
}
