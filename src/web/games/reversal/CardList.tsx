import type { JSX } from "preact";
import type { Card } from "../../../games/reversal/cards.ts";
import { isTruthAt } from "../../../games/reversal/preview.ts";
import type { TableView } from "../../../games/reversal/types.ts";
import { CardFace } from "./CardFace.tsx";

interface CardListProps {
  readonly table: TableView;
  readonly cards: readonly Card[];
}

/** Public cards, laid out to be read, with that table's truths marked. */
export function CardList({ table, cards }: CardListProps): JSX.Element {
  return (
    <ul class="rev-cards">
      {cards.map((card, position) => (
        <li key={position}>
          <CardFace card={card} truth={isTruthAt(table, card)} />
        </li>
      ))}
    </ul>
  );
}
