import { at } from "../../../../engine/plain.ts";
import { type Card, categoryOf, isOrdinary } from "../../../../games/reversal/cards.ts";
import { isTruthAt } from "../../../../games/reversal/preview.ts";
import type { ReversalView, TableView } from "../../../../games/reversal/types.ts";
import type { CardFaceProps } from "../CardFace.tsx";
import type { Words } from "../words.ts";

/** A card in the viewer's hand: how it is drawn, and what it does or why it cannot. */
export interface Held extends CardFaceProps {
  /** Tells two copies of a special apart. */
  readonly key: string;
  readonly about: string;
}

export function heldCards(view: ReversalView, table: TableView, words: Words): Held[] {
  const cursed = view.you === null ? [] : at(view.players, view.you).cursed;
  const cards = [...view.hand, ...cursed];
  return cards.map((card, position) => {
    const isCursed = position >= view.hand.length;
    const copy = cards.slice(0, position).filter((other) => other === card).length;
    const truth = isTruthAt(table, card);
    const told = isCursed ? { about: words.text.hand.whyCursed } : tell(view, card, truth, words);
    return { key: `${card}/${copy}`, card, truth, cursed: isCursed, ...told };
  });
}

function tell(
  view: ReversalView,
  card: Card,
  truth: boolean,
  { text: { hand }, cards }: Words,
): Pick<Held, "about" | "dead"> {
  if (!isOrdinary(card)) {
    return view.dead[card]
      ? { dead: hand.barred, about: hand.whyBarred }
      : { about: cards.effects[card] };
  }
  const category = cards.categories[categoryOf(card)];
  if (view.dead[card])
    return { dead: hand.closed({ category }), about: hand.whyClosed({ category }) };
  if (!truth) return { about: hand.isPlain };
  const opposes = view.you !== null && at(view.players, view.you).side === "oppose";
  return { about: `${hand.isTruth({ category })} ${opposes ? hand.helpsThem : ""}` };
}
