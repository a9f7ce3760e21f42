// R4 and R18: all is public but the viewer's own hand, and nobody else ever sees one.
// A finished table shows where its missing truths lay: no other table shares its deck.
import type { Seat, Viewer } from "../../engine/game.ts";
import type { Card } from "./cards.ts";
import { whyDead } from "./moves.ts";
import {
  fourthTruth,
  handOf,
  isDrawing,
  type State,
  sideOf,
  type Table,
  tableOf,
} from "./table.ts";
import { resultOf } from "./tournament.ts";
import type { Dead, PlayerView, ReversalScene, TableView } from "./types.ts";

export function sceneOf(state: State, viewer: Viewer): ReversalScene {
  const result = resultOf(state);
  return {
    game: "reversal",
    rules: state.rules,
    phase: result ? "over" : "play",
    players: state.names.map((name, seat) => playerView(state, seat, name)),
    tables: state.tables.map(tableView),
    ...(typeof viewer === "number" ? ownCards(state, viewer) : { hand: [], dead: {} }),
    result,
  };
}

/** A seat's step is its own table's, so that nothing at the other can make its move stale. */
export function stepOf(state: State, seat: Seat | null): string {
  return seat === null ? state.tables.map(stepAt).join("+") : stepAt(tableOf(state, seat));
}

export function stepAt({ index, steps }: Table): string {
  return `table-${index}/${steps}`;
}

function ownCards(state: State, seat: Seat): Pick<ReversalScene, "hand" | "dead"> {
  const table = tableOf(state, seat);
  const hand = handOf(table, seat).free;
  const dead: Partial<Record<Card, Dead>> = {};
  for (const card of hand) {
    const why = whyDead(table, state.rules, card);
    if (why) dead[card] = why;
  }
  return { hand, dead };
}

function playerView(state: State, seat: Seat, name: string): PlayerView {
  const table = tableOf(state, seat);
  const { free, cursed } = handOf(table, seat);
  const removed = state.removed.includes(seat);
  return {
    name,
    alive: !removed && table.living.includes(seat),
    side: sideOf(table, seat),
    cards: free.length + cursed.length,
    cursed,
    table: table.index,
    removed,
  };
}

function tableView(table: Table): TableView {
  return {
    seats: table.seats,
    awaited: table.wait?.seat ?? null,
    direction: table.direction,
    truth: table.truth,
    zone: table.zone,
    discard: table.discard,
    drawPile: table.drawPile.length,
    turns: table.turns,
    winners: table.won && table.pairs[table.won],
    supporters: table.pairs.support,
    wait: table.wait,
    fourth: fourthTruth(table),
    drawing: isDrawing(table),
    ...(table.missing && { missing: table.missing }),
  };
}
