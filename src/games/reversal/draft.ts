// One move's working copy of a table, and the ways in which cards travel on it. Its fields are
// replaced and their lists never changed, so the table that it was copied from stays as it was.

import type { Dice, Lot } from "../../engine/dice.ts";
import type { Audience, Seat, Told } from "../../engine/game.ts";
import { CATEGORIES, type Card, without } from "./cards.ts";
import { missingTruths } from "./missing.ts";
import type { ReversalRules } from "./rules.ts";
import type { Side, Wait } from "./table.ts";
import { type Hand, handOf, isDrawing, isTruth, type Table } from "./table.ts";
import type { Happening, ReversalEvent, Victory } from "./types.ts";

export interface Draft {
  readonly rules: ReversalRules;
  readonly table: { -readonly [Field in keyof Table]: Table[Field] };
  readonly told: Told<ReversalEvent>[];
  /** Keyed by this table and its step, so that neither a secret nor the other table shifts it. */
  readonly lot: (purpose: string) => Lot;
}

export function draftOf(table: Table, rules: ReversalRules, dice: Dice): Draft {
  const lot = (purpose: string): Lot => dice(`table/${table.index}/${table.steps}/${purpose}`);
  return { rules, table: { ...table }, told: [], lot };
}

export function tell({ table, told }: Draft, to: Audience, happening: Happening): void {
  told.push({ to, event: { ...happening, table: table.index } });
}

export function waitFor({ table }: Draft, wait: Wait | null): void {
  table.wait = wait;
  table.steps++;
}

export function setHand({ table }: Draft, seat: Seat, hand: Hand): void {
  table.hands = { ...table.hands, [seat]: hand };
}

export function giveTo(draft: Draft, seat: Seat, card: Card): void {
  const { free, cursed } = handOf(draft.table, seat);
  setHand(draft, seat, { free: [...free, card], cursed });
}

export function takeFrom(draft: Draft, seat: Seat, card: Card): void {
  const { free, cursed } = handOf(draft.table, seat);
  setHand(draft, seat, { free: without(free, card), cursed });
}

/** R7: a truth goes to the zone, any other card to the discard. R16: the fourth wins at once. */
export function lay(draft: Draft, card: Card): void {
  const { table } = draft;
  if (!isTruth(table, card)) {
    table.discard = [...table.discard, card];
    return;
  }
  table.zone = [...table.zone, card];
  tell(draft, "everyone", { type: "truth-laid", card, truths: table.zone.length });
  if (table.zone.length === CATEGORIES.length) win(draft, "support", "truth");
}

export function draw(draft: Draft, seat: Seat): void {
  const { table } = draft;
  const [card] = table.drawPile;
  if (!card || table.won || !isDrawing(table)) return;
  table.drawPile = table.drawPile.slice(1);
  giveTo(draft, seat, card);
  tell(draft, [seat], { type: "drew", seat, card });
  refill(draft);
}

/** R7: the moment the draw pile is empty, the discard is shuffled to replace it. */
export function refill(draft: Draft): void {
  const { table } = draft;
  if (table.drawPile.length > 0 || table.won || !isDrawing(table)) return;
  table.drawPile = draft.lot("reshuffle").shuffle(table.discard);
  table.discard = [];
  tell(draft, "everyone", { type: "reshuffled" });
}

export function win(draft: Draft, side: Side, by: Victory): void {
  draft.table.won = side;
  draft.table.missing = by === "walkover" ? [] : missingTruths(draft.table);
  waitFor(draft, null);
  tell(draft, "everyone", { type: "table-won", side, winners: draft.table.pairs[side], by });
}
