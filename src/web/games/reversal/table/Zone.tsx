import type { JSX } from "preact";
import type { Card, Ordinary } from "../../../../games/reversal/cards.ts";
import { reversalText } from "../../../../text/messages/reversal.ts";
import { inReadingOrder } from "../../../../text/reversal/cards.ts";
import { useLanguage } from "../../../ui/language.ts";
import { CardFace } from "../CardFace.tsx";
import "./Zone.css";

interface ZoneProps {
  readonly truth: readonly Ordinary[];
  /** In the order in which they were laid. Without it, the truth is only being announced. */
  readonly zone?: readonly Card[];
}

/**
 * The truth's four slots, which read as its sentence. An empty one shows the card that it wants.
 */
export function Zone({ truth, zone }: ZoneProps): JSX.Element {
  const language = useLanguage();
  const { table } = reversalText[language].screens;
  return (
    <ol class="rev-zone" aria-label={table.zone}>
      {inReadingOrder(language, truth).map((card) => {
        const isLaid = zone?.includes(card) ?? true;
        return (
          <li
            key={`${card} ${isLaid}`}
            class={`${isLaid ? "laid" : "missing"} ${card === zone?.at(-1) ? "latest" : ""}`}
          >
            <CardFace card={card} />
            {zone && <span class="sr-only">{isLaid ? table.laid : table.missing}</span>}
          </li>
        );
      })}
    </ol>
  );
}
