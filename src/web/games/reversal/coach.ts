// What Monkey tells a learner on their turn: what he would do, and the rule that is behind it.

import { at } from "../../../engine/plain.ts";
import { isOrdinary } from "../../../games/reversal/cards.ts";
import { isTruthAt } from "../../../games/reversal/preview.ts";
import {
  CHOICES,
  type Play,
  type ReversalMove,
  type ReversalView,
} from "../../../games/reversal/types.ts";
import { ownTable } from "./facts.ts";
import { inWords } from "./hand/choices.ts";
import type { Words } from "./words.ts";

const FEW = 2;

/** `wise` is what a sharp bot would do in their place. */
export function coaching(view: ReversalView, wise: ReversalMove, words: Words): string {
  const { coach } = words.text;
  if (wise.type === "self-destruct") return coach.selfDestruct;
  if (wise.type !== "play") return "";
  const choices = CHOICES.filter((choice) => wise[choice] !== undefined);
  return [
    lessonOf(view, wise, words),
    coach.play({ card: words.terms.card(wise.card) }),
    ...choices.map((choice) => inWords([choice, wise[choice]], words)),
  ]
    .join(" ")
    .trim();
}

function lessonOf(view: ReversalView, { seat, card }: Play, { text: { coach } }: Words): string {
  const table = ownTable(view);
  if (table?.wait?.type !== "turn") return "";
  const hasPlayed = view.events.some((event) => event.type === "played" && event.seat === seat);
  if (!hasPlayed) return coach.first;
  const live = view.hand.filter((held) => !view.dead[held]);
  if (live.length <= FEW) return coach.few({ count: live.length });
  // A special card's sheet says what it does.
  if (!isOrdinary(card)) return "";
  const { side } = at(view.players, seat);
  const isTruth = isTruthAt(table, card);
  if (side === "support" && isTruth) return coach.support;
  if (isTruth) return "";
  if (side === "oppose" && live.some((held) => isTruthAt(table, held))) return coach.oppose;
  return live.length < view.hand.length ? coach.dead : coach.plain;
}
