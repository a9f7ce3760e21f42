import type { JSX } from "preact";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { useLanguage, useText } from "../look/language.ts";
import { Lopsided } from "./Lopsided.tsx";
import "./Odds.css";
import { figuresOf, headingOf } from "./figures.ts";
import { OddsChart } from "./OddsChart.tsx";
import { type OddsProps, type Reckoning, useOdds } from "./useOdds.ts";

/** For the host alone: drawing it starts a worker. */
export function Odds(props: OddsProps): JSX.Element | null {
  return <OddsInFull {...useOdds(props)} />;
}

export function OddsInFull(reckoning: Reckoning): JSX.Element | null {
  const language = useLanguage();
  const { odds } = useText(rulesScreenText);
  const { answer, isStale, failed } = reckoning;
  if (failed || !answer) return <p class="muted">{failed ? odds.failed : odds.working}</p>;
  if (answer.players === null) return null;
  return (
    <div class={`odds stack ${isStale ? "stale" : ""}`}>
      <p>{headingOf(language, reckoning, answer.players)}</p>
      <dl class="odds-figures">
        {figuresOf(language, reckoning).map(({ label, value, means }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="odds-value">{value}</dd>
            <dd class="muted">{means}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{odds.caveat}</p>
      <Lopsided {...reckoning} />
      {answer.blind && <OddsChart blind={answer.blind} players={answer.players} />}
    </div>
  );
}
