import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import type { ViewProps } from "../props.ts";

export function Pair({
  view,
  seats,
}: ViewProps & { readonly seats: readonly Seat[] }): JSX.Element {
  return (
    <ul class="rev-pair">
      {seats.map((seat) => (
        <li key={seat}>
          <PlayerToken seat={seat} name={at(view.players, seat).name} you={seat === view.you} />
        </li>
      ))}
    </ul>
  );
}
