import type { JSX } from "preact";
import { SPECIALS, type Special } from "../../../games/reversal/cards.ts";
import type { ReversalParts } from "../../../games/reversal/types.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { CardArt } from "../../art/CardArt.tsx";
import { useText } from "../../ui/language.ts";
import type { GuideProps } from "../index.ts";
import "./Guide.css";
import { Lessons } from "./Lessons.tsx";

/** How to play, in three pictures and the seven specials. */
export function Guide({ rules }: GuideProps<ReversalParts>): JSX.Element {
  const text = useText(reversalText).guide;
  const { names, effects } = useText(reversalCardsText);
  const tonight: Partial<Record<Special, string | false>> = {
    red: rules.red === "empty-zone" && text.emptyZone,
    curse: rules.curse === "chosen" && text.chosen,
  };
  return (
    <div class="rev-guide">
      <Lessons />
      <section class="stack">
        <h2>{text.specials}</h2>
        <ul class="rev-guide-specials">
          {SPECIALS.map((card) => (
            <li key={card}>
              <CardArt card={card} />
              <p>
                <b>{names[card]}</b> · {effects[card]} {tonight[card]}
              </p>
            </li>
          ))}
        </ul>
      </section>
      <section class="stack">
        <h2>{text.also.title}</h2>
        {[...text.also.points, text.tournament].map((point) => (
          <p key={point}>{point}</p>
        ))}
      </section>
      <section class="stack">
        <h2>{text.tips.title}</h2>
        <p data-side="support">{text.tips.support}</p>
        <p data-side="oppose">{text.tips.oppose}</p>
      </section>
    </div>
  );
}
