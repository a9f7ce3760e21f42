import type { JSX } from "preact";
import { type Card, categoryOf, isOrdinary } from "../../../games/reversal/cards.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { CardArt } from "../../art/CardArt.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/language.ts";
import "./CardFace.css";

export interface CardFaceProps {
  readonly card: Card;
  readonly truth?: boolean | undefined;
  readonly cursed?: boolean | undefined;
  /** Why it cannot be played, in a word or two. */
  readonly dead?: string | undefined;
}

/** A card, as wide as its parent. */
export function CardFace({ card, truth, cursed, dead }: CardFaceProps): JSX.Element {
  const { names, categories, faces } = useText(reversalCardsText);
  const { hand } = useText(reversalText).screens;
  const marks = `${truth ? "truth" : ""} ${cursed ? "cursed" : ""} ${dead ? "dead" : ""}`;
  return (
    <span class={`rev-card ${marks}`} data-kind={categoryOf(card) ?? card}>
      <span class="rev-card-face">
        <span class="rev-card-band">
          {isOrdinary(card) ? categories[categoryOf(card)] : names[card]}{" "}
        </span>
        <span class="rev-card-art">
          <CardArt card={card} />
          {(cursed || dead) && (
            <span class="rev-card-tag">
              {cursed && <Icon name="lock" />} {cursed ? hand.cursed : dead}{" "}
            </span>
          )}
        </span>
        <span class="rev-card-name">{isOrdinary(card) ? names[card] : faces[card]} </span>
        {truth && (
          <span class="rev-card-truth">
            <span aria-hidden="true">★ </span>
            {hand.truth}
          </span>
        )}
      </span>
    </span>
  );
}
