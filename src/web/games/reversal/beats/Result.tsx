import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { type Overall, overallOf } from "../../../../games/reversal/legs.ts";
import { reasonOf } from "../../../../text/reversal/legs.ts";
import { fateOf } from "../../../../text/reversal/missing.ts";
import { Moment } from "../../../art/Moment.tsx";
import type { LegProps, ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Beat.css";
import { BothLegs } from "./BothLegs.tsx";
import { Pair } from "./Pair.tsx";
import "./Result.css";

/** Who won, and what became of the truth. It draws the page's heading. */
export function Result({ view, firstLeg }: LegProps): JSX.Element | null {
  const { language, text } = useWords(view);
  if (!view.result) return null;
  const overall = firstLeg && overallOf(firstLeg, view);
  if (overall) return <OverBoth view={view} overall={overall} />;
  const { winners } = view.result;
  const side = view.result.side === "support" ? "support" : "oppose";
  const last = view.tables.length - 1;
  const table = at(view.tables, last);
  const losers = table.seats.filter((seat) => !table.winners?.includes(seat));
  return (
    <div class="rev-beat rev-result">
      <Moment kind="trophy" class="rev-trophy" />
      <h1>{text.result[winners.length > 0 ? side : "nobody"]}</h1>
      <ForYou view={view} winners={winners} />
      <p class="rev-sentence">{fateOf(language, view, last)}</p>
      <div class="rev-camps">
        {winners.length > 0 && (
          <div class="rev-winners panel">
            <p class="eyebrow">{text.beat.winners}</p>
            <Pair view={view} seats={winners} />
          </div>
        )}
        {losers.length > 0 && (
          <div class="rev-vanished panel">
            <p class="muted">{text.result.vanished}</p>
            <Pair view={view} seats={losers} />
          </div>
        )}
      </div>
    </div>
  );
}

function OverBoth({ view, overall }: ViewProps & { readonly overall: Overall }): JSX.Element {
  const { language, text, terms } = useWords(view);
  const { winners } = overall;
  const isDrawn = winners.length === 0;
  return (
    <div class="rev-beat rev-result rev-overall">
      <Moment kind="trophy" class="rev-trophy" />
      <h1>
        {isDrawn
          ? text.legs.drawn
          : text.legs.winners({ names: terms.names(winners), count: winners.length })}
      </h1>
      {!isDrawn && <ForYou view={view} winners={winners} />}
      <p class="rev-sentence">{reasonOf(language, overall)}</p>
      <BothLegs view={view} overall={overall} />
    </div>
  );
}

function ForYou({
  view,
  winners,
}: ViewProps & { readonly winners: readonly Seat[] }): JSX.Element | null {
  const { won, lost } = useWords(view).text.result;
  if (view.you === null) return null;
  return <p class="eyebrow">{winners.includes(view.you) ? won : lost}</p>;
}
