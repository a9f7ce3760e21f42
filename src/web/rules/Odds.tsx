import type { JSX } from "preact";
import type { BaseRules } from "../../engine/game.ts";
import type { Rules } from "../../games/index.ts";
import { estimate } from "../../games/interval.ts";
import type { MafiaRules } from "../../games/mafia/rules.ts";
import { namesOf } from "../../text/mafia/names/index.ts";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import "./Odds.css";
import { OddsChart, percent } from "./OddsChart.tsx";
import type { Answer, Blind } from "./odds.worker.ts";
import { useOdds } from "./useOdds.ts";

interface OddsProps {
  readonly rules: BaseRules;
  readonly players: number;
  /** Takes up the fair change. */
  readonly onChange: (rules: Rules) => unknown;
}

/** For the host alone: drawing it starts a worker. */
export function Odds(props: OddsProps): JSX.Element | null {
  const rules = props.rules as Rules;
  const language = useLanguage();
  const { odds } = useText(rulesScreenText);
  const { answer, isStale, failed } = useOdds({ rules, players: props.players });
  if (failed || !answer) return <p class="muted">{failed ? odds.failed : odds.working}</p>;
  const { players, blind } = answer;
  if (players === null) return null;
  return (
    <section class={`odds stack ${isStale ? "stale" : ""}`} aria-busy={isStale || !answer.done}>
      <div>
        <h2>{odds.title(players)}</h2>
        <p class="muted">
          {rules.game === "mafia"
            ? odds.whoWins(namesOf(language, rules).sides.town)
            : odds.supporters}
        </p>
      </div>
      <dl class="odds-figures">
        {blind && (
          <Figure label={odds.blind} value={percent(blind.probability)} means={odds.blindMeans} />
        )}
        <BotsFigure bots={answer.bots} />
      </dl>
      <div role="status">
        {blind && rules.game === "mafia" && (
          <Warning rules={rules} blind={blind} isStale={isStale} onChange={props.onChange} />
        )}
      </div>
      {blind && <OddsChart blind={blind} players={players} />}
    </section>
  );
}

function Figure(props: Readonly<Record<"label" | "value" | "means", string>>): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd class="odds-value">{props.value}</dd>
      <dd class="muted">{props.means}</dd>
    </div>
  );
}

function BotsFigure({ bots: { games, wins } }: Pick<Answer, "bots">): JSX.Element {
  const { odds } = useText(rulesScreenText);
  if (games === 0) return <Figure label={odds.bots} value="…" means={odds.working} />;
  const { share, low, high } = estimate(wins, games);
  const means = odds.botsMeans(games, percent(low), percent(high));
  return <Figure label={odds.bots} value={percent(share)} means={means} />;
}

interface WarningProps extends Pick<OddsProps, "onChange"> {
  readonly rules: MafiaRules;
  readonly blind: Blind;
  readonly isStale: boolean;
}

function Warning({ rules, blind, isStale, onChange }: WarningProps): JSX.Element | null {
  const names = namesOf(useLanguage(), rules);
  const { odds } = useText(rulesScreenText);
  const { favoured, fair } = blind;
  if (!favoured) return null;
  const { mafia, healer, start } = fair?.change ?? {};
  const changes = [
    mafia !== undefined && odds.cards(names.mafia.title, mafia),
    healer !== undefined && odds.cards(names.healer.title, healer),
    start !== undefined && odds.start(start),
  ].filter((words) => words !== false);
  return (
    <div class="odds-warning stack">
      <p>{odds.lopsided(names.sides[favoured])}</p>
      {fair && (
        <Button small disabled={isStale} onClick={() => attempt(() => onChange(fair.rules))}>
          {odds.mend(changes, percent(fair.probability))}
        </Button>
      )}
    </div>
  );
}
