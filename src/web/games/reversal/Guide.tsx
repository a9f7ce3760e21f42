import type { JSX } from "preact";
import { type Ordinary, SPECIALS, type Special } from "../../../games/reversal/cards.ts";
import type { ReversalParts } from "../../../games/reversal/types.ts";
import { cardText } from "../../../text/reversal/cards/index.ts";
import { guideText } from "../../../text/reversal/guide/index.ts";
import { screenText } from "../../../text/reversal/screens/index.ts";
import { CardArt } from "../../art/CardArt.tsx";
import { useText } from "../../look/language.ts";
import type { GuideProps } from "../index.ts";
import { CardFace } from "./CardFace.tsx";
import "./Guide.css";
import "./reversal.css";
import { Zone } from "./table/Zone.tsx";

const EXAMPLE: readonly Ordinary[] = ["time-1", "location-1", "character-1", "event-1"];

/** How to play, in three pictures and the seven specials. */
export function Guide({ rules }: GuideProps<ReversalParts>): JSX.Element {
  const text = useText(guideText);
  const { names, effects, categories } = useText(cardText);
  const { hand } = useText(screenText);
  const tonight: Partial<Record<Special, string | false>> = {
    red: rules.red === "empty-zone" && text.emptyZone,
    curse: rules.curse === "chosen" && text.chosen,
  };
  return (
    <div class="rev-guide">
      <section class="stack">
        <h2>{text.truth.title}</h2>
        <Zone truth={EXAMPLE} zone={["character-1", "time-1"]} />
        <p data-side="support">{text.truth.support}</p>
        <p data-side="oppose">{text.truth.oppose}</p>
        <p class="muted">{text.tournament}</p>
      </section>
      <section class="stack">
        <h2>{text.turn.title}</h2>
        <p>{text.turn.body}</p>
        <h2>{text.dead.title}</h2>
        <div class="rev-guide-cards">
          <CardFace card="time-1" truth />
          <CardFace card="time-2" dead={hand.closed(categories.time)} />
          <CardFace card="time-6" dead={hand.closed(categories.time)} />
        </div>
        <p>{text.dead.body}</p>
      </section>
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
      <section class="stack rev-guide-tips">
        <h2>{text.tips.title}</h2>
        <p data-side="support">{text.tips.support}</p>
        <p data-side="oppose">{text.tips.oppose}</p>
      </section>
    </div>
  );
}
