// Nothing here may depend on a role: every living player's night looks the same.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { range } from "../../../../engine/plain.ts";
import { mafiaText } from "../../../../text/messages/mafia.ts";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { useAfter } from "../../../ui/useAfter.ts";
import { livingOf } from "../facts.ts";
import { plainToken } from "../parts/tokens.tsx";
import type { ViewProps } from "../props.ts";
import "./Night.css";
import type { NightTaps } from "./useNightTaps.ts";

const NUDGE_MS = 20_000;
const CANDLES = 5;

interface NightPickerProps extends ViewProps {
  readonly onPick: (seat: Seat) => void;
}

/** Every living name. No tap leaves a mark, which would show tomorrow's victim to a neighbour. */
export function NightPicker({ view, onPick }: NightPickerProps): JSX.Element {
  const text = useText(mafiaText).screens.dark;
  const players = livingOf(view).map((seat) => plainToken(view, seat));
  return (
    <div class="mafia-night">
      <PlayerPicker label={text.pick} players={players} onPick={onPick} />
    </div>
  );
}

/** The nudge goes by taps and not by picks, so a forbidden tap or a quarrel looks like any wait. */
export function NightAction({ taps }: { readonly taps: NightTaps }): JSX.Element {
  const text = useText(mafiaText).screens.dark;
  const isSlow = useAfter(NUDGE_MS, taps.count);
  const calm = taps.hasTapped ? text.picked : text.pick;
  const nudge = taps.hasTapped ? text.nudgeAgain : text.nudge;
  return (
    <>
      <p class="mafia-status" role="status">
        <span key={`${taps.count} ${isSlow}`} class={isSlow ? "mafia-nudge" : "mafia-fresh"}>
          {isSlow ? nudge : calm}
        </span>
      </p>
      {taps.hasTapped && <Candles />}
    </>
  );
}

/** A toy to tap until dawn, so that those who have chosen look as busy as those who have not. */
function Candles(): JSX.Element {
  const text = useText(mafiaText).screens.dark;
  const [lit, setLit] = useState(1);
  return (
    <button type="button" class="mafia-candles" onClick={() => setLit((lit % CANDLES) + 1)}>
      <span aria-hidden="true">
        {range(CANDLES).map((candle) => (
          <i key={candle} class={candle < lit ? "lit" : undefined} />
        ))}
      </span>
      {text.candles}
    </button>
  );
}
