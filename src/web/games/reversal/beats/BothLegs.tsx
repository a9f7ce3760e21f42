import type { JSX } from "preact";
import type { Overall } from "../../../../games/reversal/legs.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";

/** Who won each leg, on which side and how quickly. */
export function BothLegs({
  view,
  overall,
}: ViewProps & { readonly overall: Overall }): JSX.Element {
  const { text, terms } = useWords(view);
  const { legs } = text;
  return (
    <ol class="rev-legs" aria-label={legs.both}>
      {overall.legs.map(({ winners, side, turns }, index) => {
        const isCrowned = winners.some((seat) => overall.winners.includes(seat));
        return (
          <li key={index} class={`panel ${isCrowned ? "won" : ""}`} data-side={side}>
            <p class="eyebrow">
              {isCrowned && <Icon name="crown" />} {legs.game({ number: index + 1 })}
            </p>
            <p class="rev-leg-pair">{terms.names(winners)}</p>
            <p class="rev-leg-side">{legs.won({ side })}</p>
            <p class="rev-leg-turns">{legs.turns({ turns })}</p>
          </li>
        );
      })}
    </ol>
  );
}
