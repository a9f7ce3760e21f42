// The state, secrets and all, and the questions that the rules ask of it.
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { CATEGORIES, type Card, type Ordinary } from "./cards.ts";
import { DRAWING_TURNS, type ReversalRules } from "./rules.ts";

export type Side = "support" | "oppose";

/** What a table wants from the seat that it awaits. All of it is public. */
export type Wait =
  | { readonly type: "turn"; readonly seat: Seat; readonly extra: boolean }
  | { readonly type: "called"; readonly seat: Seat; readonly card: Card }
  | { readonly type: "pick"; readonly seat: Seat; readonly target: Seat };

export interface Hand {
  readonly free: readonly Card[];
  readonly cursed: readonly Card[];
}

/** Where a truth lay when its table ended. The top of the draw pile has a `depth` of 1. */
export type Missing = { readonly card: Ordinary } & Readonly<
  | { place: "hand" | "cursed"; seat: Seat }
  | { place: "discard" }
  | { place: "pile"; depth: number; of: number }
>;

export interface Table {
  readonly index: number;
  readonly seats: readonly Seat[];
  readonly pairs: Readonly<Record<Side, readonly Seat[]>>;
  readonly living: readonly Seat[];
  readonly hands: Readonly<Record<Seat, Hand>>;
  readonly truth: readonly Ordinary[];
  readonly zone: readonly Card[];
  readonly discard: readonly Card[];
  /** The top card first. */
  readonly drawPile: readonly Card[];
  readonly direction: 1 | -1;
  readonly turns: number;
  /** How many waits have opened here. It names the step and keys the lots. */
  readonly steps: number;
  /** Whose turn it is, extra turns included. A called player is awaited, but is not the actor. */
  readonly actor: Seat;
  /** The seat that play goes on after (R10, R15). */
  readonly anchor: Seat;
  /** Null once the table is won. */
  readonly wait: Wait | null;
  readonly won: Side | null;
  /** Noted as the table is won, since a tournament then gathers up its hands. */
  readonly missing?: readonly Missing[];
}

export interface State {
  readonly rules: ReversalRules;
  readonly names: readonly string[];
  readonly tables: readonly Table[];
  readonly removed: readonly Seat[];
}

export const SIDES: readonly Side[] = ["support", "oppose"];

export const EMPTY_HAND: Hand = { free: [], cursed: [] };

export function otherSide(side: Side): Side {
  return side === "support" ? "oppose" : "support";
}

/** The last table at which a seat sat. */
export function tableOf({ tables }: State, seat: Seat): Table {
  let index = tables.length - 1;
  while (!at(tables, index).seats.includes(seat)) index--;
  return at(tables, index);
}

export function handOf(table: Table, seat: Seat): Hand {
  return table.hands[seat] ?? EMPTY_HAND;
}

export function sideOf(table: Table, seat: Seat): Side {
  return table.pairs.support.includes(seat) ? "support" : "oppose";
}

export function isTruth(table: Table, card: Card): boolean {
  return table.truth.includes(card as Ordinary);
}

export function fourthTruth({ truth, zone }: Table): Card | null {
  if (zone.length !== CATEGORIES.length - 1) return null;
  return truth.find((card) => !zone.includes(card)) ?? null;
}

export function isDrawing(table: Table): boolean {
  return table.turns < DRAWING_TURNS;
}

/** The other living players, in the direction of play from a seat. */
export function livingAfter({ seats, living, direction }: Table, seat: Seat): Seat[] {
  const from = seats.indexOf(seat) + seats.length;
  const others: Seat[] = [];
  for (let distance = 1; distance < seats.length; distance++) {
    const other = at(seats, (from + distance * direction) % seats.length);
    if (living.includes(other)) others.push(other);
  }
  return others;
}
