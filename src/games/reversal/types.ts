// What leaves the game: its moves, its events and its part of a view.

import type { BasePlayer, BaseScene, Seat, View } from "../../engine/game.ts";
import type { Card, Ordinary } from "./cards.ts";
import type { ReversalRules } from "./rules.ts";
import type { Missing, Side, State, Wait } from "./table.ts";

export const CHOICES = ["target", "give", "take", "call"] as const;

export type Choice = (typeof CHOICES)[number];

export interface Play {
  readonly type: "play";
  readonly seat: Seat;
  readonly card: Card;
  readonly target?: Seat;
  readonly give?: Card;
  readonly take?: Card;
  readonly call?: Card;
}

export type SeatMove =
  | Play
  | { readonly type: "self-destruct"; readonly seat: Seat }
  | { readonly type: "decline"; readonly seat: Seat }
  | { readonly type: "pick"; readonly seat: Seat; readonly card: Card };

export type ReversalMove =
  | SeatMove
  | { readonly type: "advance"; readonly table?: number }
  | { readonly type: "remove"; readonly target: Seat };

export type Elimination = "self-destruct" | "stuck" | "removed";

/** How a table was won. A walkover is a final that one pair had nobody left for. */
export type Victory = "truth" | "elimination" | "walkover";

/** What can happen at one table. */
export type Happening = Readonly<
  | {
      type: "table-set";
      seats: readonly Seat[];
      supporters: readonly Seat[];
      truth: readonly Ordinary[];
    }
  | { type: "dealt"; seat: Seat; hand: readonly Card[] }
  | { type: "played"; seat: Seat; card: Card; target?: Seat; take?: Card; call?: Card }
  /** `truths` counts the zone, this card included. */
  | { type: "truth-laid"; card: Card; truths: number }
  | { type: "truth-taken"; card: Card }
  | { type: "drew"; seat: Seat; card: Card }
  | { type: "exchanged"; seat: Seat; target: Seat; gave: Card; got: Card }
  | { type: "shown"; seat: Seat; target: Seat; cards: readonly Card[] }
  | { type: "cursed"; seat: Seat; card: Card }
  /** The red's three answers: a player holds the card, the draw pile does, or neither. */
  | { type: "called"; seat: Seat; card: Card }
  | { type: "found"; card: Card }
  | { type: "missed"; card: Card }
  | { type: "declined"; seat: Seat; card: Card }
  | { type: "reshuffled" }
  | { type: "drawing-stopped" }
  | { type: "advanced"; seat: Seat }
  | { type: "removed"; seat: Seat }
  | { type: "eliminated"; seat: Seat; by: Elimination; cards: readonly Card[] }
  | { type: "table-won"; side: Side; winners: readonly Seat[]; by: Victory }
>;

export type TableEvent = Happening & { readonly table: number };

export type ReversalEvent =
  | TableEvent
  | { readonly type: "lots-drawn"; readonly tables: number }
  /** `seats` is empty for a walkover. */
  | { readonly type: "final-opened"; readonly seats: readonly Seat[] };

/** Why a card in the hand cannot be played: its category is closed, or the zone bars the red. */
export type Dead = "closed" | "zone-not-empty";

export interface TableView {
  readonly seats: readonly Seat[];
  readonly awaited: Seat | null;
  readonly direction: 1 | -1;
  readonly truth: readonly Ordinary[];
  readonly zone: readonly Card[];
  readonly discard: readonly Card[];
  readonly drawPile: number;
  readonly turns: number;
  readonly winners: readonly Seat[] | null;
  readonly supporters: readonly Seat[];
  readonly wait: Wait | null;
  /** The one truth that is missing, when three are in the zone. */
  readonly fourth: Card | null;
  /** False once R17 has stopped the drawing. */
  readonly drawing: boolean;
  /** Where each truth outside the zone lay. Absent until the table is won. */
  readonly missing?: readonly Missing[];
}

export interface PlayerView extends BasePlayer {
  readonly side: Side;
  readonly cards: number;
  readonly cursed: readonly Card[];
  /** The index of the last table at which this player sat. */
  readonly table: number;
  readonly removed: boolean;
}

export interface ReversalScene extends BaseScene {
  readonly game: "reversal";
  readonly rules: ReversalRules;
  readonly phase: "play" | "over";
  readonly players: readonly PlayerView[];
  readonly tables: readonly TableView[];
  readonly hand: readonly Card[];
  readonly dead: Readonly<Partial<Record<Card, Dead>>>;
}

export interface ReversalParts {
  rules: ReversalRules;
  state: State;
  move: ReversalMove;
  event: ReversalEvent;
  scene: ReversalScene;
}

export type ReversalView = View<ReversalParts>;
