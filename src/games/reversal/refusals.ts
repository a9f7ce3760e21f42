import type { Seat } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Card } from "./cards.ts";
import type { Choice } from "./types.ts";

/** Each tells the mover only what is public or in their own hand. */
type MoveReason =
  | { type: "table-finished" }
  | { type: "eliminated" }
  | { type: "not-awaited"; awaited: Seat; name: string }
  | { type: "must-answer"; card: Card }
  | { type: "must-pick" }
  | { type: "nothing-called" }
  | { type: "nothing-to-pick" }
  | { type: "not-held"; card: Card }
  | { type: "cursed"; card: Card }
  | { type: "closed"; card: Card }
  | { type: "zone-not-empty" }
  | { type: "choice-missing"; card: Card; choice: Choice }
  | { type: "choice-unwanted"; card: Card; choice: Choice }
  | { type: "bad-target" }
  | { type: "bad-give"; card: Card }
  | { type: "bad-take"; card: Card }
  | { type: "bad-call"; card: Card }
  | { type: "bad-pick"; card: Card }
  | { type: "table-not-in-play"; table: number }
  | { type: "already-removed"; name: string };

type RulesReason =
  | { type: "player-count"; players: number }
  | { type: "deal-needs-four" }
  | { type: "deal-shape"; field: "truth" | "sides" | "hands" | "drawPile" | "seats" | null }
  | { type: "deal-copies"; card: Card; most: number }
  | { type: "deal-seating" }
  | { type: "side-needs-four" }
  | { type: "no-such-side" };

export type ReversalReason = { game: "reversal" } & (MoveReason | RulesReason);

export function illegal(reason: MoveReason): Refusal {
  return new Refusal("illegal-move", { game: "reversal", ...reason });
}

export function badRules(reason: RulesReason): Refusal {
  return new Refusal("bad-rules", { game: "reversal", ...reason });
}
