// What Monkey tells a learner on their turn: the one rule that their hand is about to teach.
import { at } from "../../../engine/plain.ts";
import type { ReversalMove, ReversalView } from "../../../games/reversal/types.ts";
import { isTruthAt, ownTable } from "./facts.ts";
import type { Words } from "./words.ts";

const FEW = 2;

/** `wise` is what a sharp bot would do in their place. */
export function coaching(view: ReversalView, wise: ReversalMove, words: Words): string {
  const { coach } = words.text;
  const advice =
    wise.type === "play"
      ? coach.play(words.terms.card(wise.card))
      : wise.type === "self-destruct" && coach.selfDestruct;
  return [lessonOf(view, words), advice].filter(Boolean).join(" ");
}

function lessonOf(view: ReversalView, { text: { coach } }: Words): string | null {
  const table = ownTable(view);
  if (!table || view.you === null || table.wait?.type !== "turn") return null;
  const hasPlayed = view.events.some((event) => event.type === "played" && event.seat === view.you);
  if (!hasPlayed) return coach.first;
  const live = view.hand.filter((card) => !view.dead[card]);
  if (live.length <= FEW) return coach.few(live.length);
  if (live.some((card) => isTruthAt(table, card))) return coach[at(view.players, view.you).side];
  return live.length < view.hand.length ? coach.dead : coach.plain;
}
