import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import { Moment } from "../../../art/Moment.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Beat.css";
import { Pair } from "./Pair.tsx";

/** Who won, and what became of the truth. It draws the page's heading. */
export function Result({ view }: ViewProps): JSX.Element | null {
  const { text, terms } = useWords(view);
  if (!view.result) return null;
  const { winners } = view.result;
  const side = view.result.side === "support" ? "support" : "oppose";
  const table = at(view.tables, view.tables.length - 1);
  const losers = table.seats.filter((seat) => !table.winners?.includes(seat));
  const supported = table.zone.length === table.truth.length ? "happened" : "undecided";
  return (
    <div class="rev-beat rev-result">
      <Moment kind="trophy" class="rev-trophy" />
      <h1>{text.result[winners.length > 0 ? side : "nobody"]}</h1>
      {view.you !== null && (
        <p class="eyebrow">{winners.includes(view.you) ? text.result.won : text.result.lost}</p>
      )}
      <p class="rev-sentence">
        {text.result[side === "support" ? supported : "never"]({ truth: terms.truth(table.truth) })}
      </p>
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
