import type { JSX } from "preact";
import { estimate } from "../../games/interval.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names/index.ts";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { useLanguage, useText } from "../look/language.ts";
import { Lopsided } from "./Lopsided.tsx";
import "./Odds.css";
import { percent } from "../../text/percent.ts";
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

export function headingOf(language: Language, { rules }: Reckoning, players: number): string {
  const { odds } = rulesScreenText[language];
  const side = rules.game === "mafia" ? namesOf(language, rules).sides.town : odds.supporting;
  return odds.wins(side, players);
}

type Figure = Readonly<Record<"label" | "value" | "means", string>>;

/** Both figures, or for a game with no blind odds, the bots' alone. */
export function figuresOf(language: Language, { rules, answer }: Reckoning): Figure[] {
  const { odds } = rulesScreenText[language];
  const { games = 0, wins = 0 } = answer?.bots ?? {};
  const { share, low, high } = estimate(wins, games);
  const bots = {
    label: odds.bots,
    value: games > 0 ? percent(share) : "…",
    means: games > 0 ? odds.botsMeans(games, percent(low), percent(high)) : odds.working,
  };
  if (rules.game !== "mafia") return [bots];
  const value = answer?.blind ? percent(answer.blind.probability) : "…";
  return [{ label: odds.blind, value, means: odds.blindMeans }, bots];
}
