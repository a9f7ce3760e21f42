import type { JSX } from "preact";
import { rulesText } from "../../text/messages/rules.ts";
import { percent } from "../../text/percent.ts";
import { useText } from "../ui/language.ts";
import type { Blind } from "./odds.worker.ts";

interface OddsChartProps {
  readonly blind: Blind;
  readonly players: number;
}

export function OddsChart({ blind: { bySize, band }, players }: OddsChartProps): JSX.Element {
  const { odds } = useText(rulesText);
  const top = Math.max(band.high + 0.1, ...bySize.map((size) => size.probability));
  return (
    <figure class="odds-chart" style={{ "--low": band.low / top, "--high": band.high / top }}>
      <ol class="odds-bars">
        {bySize.map((size) => (
          <li
            key={size.players}
            aria-current={size.players === players}
            title={odds.point({ players: size.players, chance: percent(size.probability) })}
          >
            <span class="odds-bar" style={{ "--share": size.probability / top }} />
            <span aria-hidden="true">{size.players}</span>
            <span class="sr-only">
              {odds.point({ players: size.players, chance: percent(size.probability) })}
            </span>
          </li>
        ))}
      </ol>
      <figcaption class="muted">
        {odds.chart({ low: percent(band.low), high: percent(band.high) })}
      </figcaption>
    </figure>
  );
}

/** The chart's shape alone, to stand beside the figures. */
export function Sparkline({ blind: { bySize }, players }: OddsChartProps): JSX.Element {
  const top = Math.max(0.01, ...bySize.map((size) => size.probability));
  return (
    <span class="odds-spark" aria-hidden="true">
      {bySize.map((size) => (
        <span
          key={size.players}
          class={`odds-bar ${size.players === players ? "tonights" : ""}`}
          style={{ "--share": size.probability / top }}
        />
      ))}
    </span>
  );
}
