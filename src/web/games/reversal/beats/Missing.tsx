import type { JSX } from "preact";
import { inReadingOrder } from "../../../../text/reversal/cards.ts";
import { placeOf } from "../../../../text/reversal/missing.ts";
import { CardFace } from "../CardFace.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Result.css";

/** So few have room for their words beside them. */
const FEW = 2;

/** The truths that never reached the zone at any finished table, each over where it lay. */
export function Missing({ view }: ViewProps): JSX.Element | null {
  const { language, text } = useWords(view);
  const cards = view.tables.flatMap(({ truth, missing = [] }, table) =>
    inReadingOrder(language, truth).flatMap((card) =>
      missing.filter((each) => each.card === card).map((lay) => ({ table, lay })),
    ),
  );
  if (cards.length === 0) return null;
  return (
    <section class="rev-missing panel" aria-label={text.missing.title}>
      <h2>{text.missing.title}</h2>
      <ul class={cards.length > FEW ? "many" : "few"}>
        {cards.map(({ table, lay }) => (
          <li key={`${table} ${lay.card}`} data-card={lay.card}>
            <CardFace card={lay.card} cursed={lay.place === "cursed"} />
            <p>
              {view.tables.length > 1 && <b>{text.beat.stages[table]} </b>}
              {placeOf(language, view, table, lay)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
