import type { JSX } from "preact";
import type { Card } from "../../../../games/reversal/cards.ts";
import { CardFace, type CardFaceProps } from "../CardFace.tsx";

interface CardPickerProps {
  readonly label: string;
  readonly cards: readonly CardFaceProps[];
  readonly picked?: Card | null;
  readonly onPick: (card: Card) => void;
}

/** A button for each card. */
export function CardPicker({ label, cards, picked, onPick }: CardPickerProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: in Chrome 87 a fieldset's grid has one column
    <div role="group" class="rev-cards" aria-label={label}>
      {cards.map(({ card, truth, dead }) => (
        <button
          key={card}
          type="button"
          class="rev-card-button"
          data-card={card}
          aria-pressed={picked === undefined ? undefined : picked === card}
          onClick={() => onPick(card)}
        >
          <CardFace card={card} truth={truth} dead={dead} />
        </button>
      ))}
    </div>
  );
}
