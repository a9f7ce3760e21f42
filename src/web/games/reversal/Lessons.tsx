import type { JSX } from "preact";
import type { Ordinary } from "../../../games/reversal/cards.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { useText } from "../../ui/language.ts";
import { CardFace } from "./CardFace.tsx";
import "./Lessons.css";
import "./reversal.css";
import { Zone } from "./table/Zone.tsx";

const EXAMPLE: readonly Ordinary[] = ["time-1", "location-1", "character-1", "event-1"];

/** The game in three pictures. */
export function Lessons(): JSX.Element {
  const { truth, turn, dead } = useText(reversalText).guide;
  const closed = useText(reversalText).screens.hand.closed({
    category: useText(reversalCardsText).categories.time,
  });
  return (
    <div class="rev-lessons">
      <section class="panel">
        <h2>{truth.title}</h2>
        <Zone truth={EXAMPLE} zone={["character-1", "time-1"]} />
        <p data-side="support">{truth.support}</p>
        <p data-side="oppose">{truth.oppose}</p>
      </section>
      <section class="panel">
        <h2>{turn.title}</h2>
        <ul class="rev-lesson-cards">
          <li>
            <CardFace card="event-1" truth />
            {turn.truth}
          </li>
          <li>
            <CardFace card="character-7" />
            {turn.other}
          </li>
          <li>
            <CardFace card="exchange" />
            {turn.special}
          </li>
        </ul>
      </section>
      <section class="panel">
        <h2>{dead.title}</h2>
        <div class="rev-lesson-cards">
          <CardFace card="time-1" truth />
          <CardFace card="time-2" dead={closed} />
          <CardFace card="time-6" dead={closed} />
        </div>
        <p>{dead.body}</p>
      </section>
    </div>
  );
}
