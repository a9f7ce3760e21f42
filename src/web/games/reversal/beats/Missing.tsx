import type { JSX } from "preact";
import { inReadingOrder } from "../../../../text/reversal/cards.ts";
import { placeOf } from "../../../../text/reversal/missing.ts";
import { CardFace } from "../CardFace.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Result.css";

/** The more there are, the smaller each is drawn, for a television cannot scroll. */
function sizeFor(count: number): string {
  if (count <= 2) return "few";
  return count <= 4 ? "many" : "many crowd";
}

/** The truths that never reached the zone at any finished table, each beside where it lay. */
export function Missing({ view }: ViewProps): JSX.Element | null {
  const { language, text, cards: words } = useWords(view);
  const cards = view.tables.flatMap(({ truth, missing = [] }, table) =>
    inReadingOrder(language, truth).flatMap((card) =>
      missing.filter((each) => each.card === card).map((lay) => ({ table, lay })),
    ),
  );
  if (cards.length === 0) return null;
  return (
    <section class="rev-missing panel" aria-label={text.missing.title}>
      <h2>{text.missing.title}</h2>
      <ul class={sizeFor(cards.length)}>
        {cards.map(({ table, lay }) => (
          <li key={`${table} ${lay.card}`} data-card={lay.card}>
            <CardFace card={lay.card} cursed={lay.place === "cursed"} />
            <p>
              <b>
                {view.tables.length > 1 && <small>{text.beat.stages[table]} </small>}
                <span aria-hidden="true">{words.names[lay.card]}</span>
              </b>{" "}
              {placeOf(language, view, table, lay)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
