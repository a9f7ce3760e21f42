import type { JSX } from "preact";
import { rulesText } from "../../text/messages/rules.ts";
import { useLanguage, useText } from "../ui/language.ts";
import { Lopsided } from "./Lopsided.tsx";
import "./Odds.css";
import { figuresOf, headingOf } from "./figures.ts";
import { OddsChart } from "./OddsChart.tsx";
import { type OddsProps, type OddsState, useOdds } from "./useOdds.ts";

/** For the host alone: drawing it starts a worker. */
export function Odds(props: OddsProps): JSX.Element | null {
  return <OddsInFull {...useOdds(props)} />;
}

export function OddsInFull(state: OddsState): JSX.Element | null {
  const language = useLanguage();
  const { odds } = useText(rulesText);
  const { answer, isStale, failed } = state;
  if (failed || !answer) return <p class="muted">{failed ? odds.failed : odds.working}</p>;
  if (answer.players === null) return null;
  return (
    <div class={`odds stack ${isStale ? "stale" : ""}`}>
      <p>{headingOf(language, state, answer.players)}</p>
      <dl class="odds-figures">
        {figuresOf(language, state).map(({ label, value, means }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="odds-value">{value}</dd>
            <dd class="muted">{means}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{odds.caveat}</p>
      <Lopsided {...state} />
      {answer.blind && <OddsChart blind={answer.blind} players={answer.players} />}
    </div>
  );
}
