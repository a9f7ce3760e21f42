// Nothing here may depend on a role: every living player's night looks the same, unless they have
// chosen to keep the strip open.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { range } from "../../../../engine/plain.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { REPEATS } from "../../../ui/second-tap.ts";
import { plainToken } from "../parts/tokens.tsx";
import type { MafiaProps, ViewProps } from "../props.ts";
import { markedKeys } from "../strip/answer.ts";
import { controlsOf } from "../strip/controls.ts";
import { useKept } from "../strip/kept.ts";
import { type Key, NOBODY } from "../strip/taps.ts";
import "./Night.css";
import type { NightTaps } from "./useNightTaps.ts";

const CANDLES = 5;

interface NightNamesProps extends ViewProps {
  readonly onTap: (key: Key) => void;
  /** Without these no tap leaves a mark, which would show tomorrow's victim to a neighbour. */
  readonly marked?: readonly Key[] | undefined;
  readonly hasNobody?: boolean;
  /** An answer is half made, and may be one name twice, as fast as the player likes. */
  readonly repeats?: boolean;
}

/** Every living name, and "Nobody" where some role in the deck may pass. */
export function NightNames(props: NightNamesProps): JSX.Element {
  const { view, onTap, marked, repeats = false, hasNobody = controlsOf(view).hasNobody } = props;
  const text = useText(mafiaNightText).night;
  const players = livingOf(view).map((seat) => plainToken(view, seat));
  const isPassing = marked?.includes(NOBODY);
  return (
    <div class="mafia-night">
      {hasNobody && (
        <button
          type="button"
          class="picker-name mafia-nobody"
          data-seat={NOBODY}
          aria-pressed={isPassing}
          {...(repeats && REPEATS)}
          onClick={() => onTap(NOBODY)}
        >
          {text.nobody}
          {isPassing && <Icon name="check" />}
        </button>
      )}
      <PlayerPicker
        label={text.names}
        players={players}
        picked={marked}
        repeats={repeats}
        onPick={onTap}
      />
    </div>
  );
}

interface NightProps extends ViewProps {
  readonly taps: NightTaps;
}

/** The middle of a living player's phone at night. */
export function NightPicker(props: NightProps & Pick<MafiaProps, "room">): JSX.Element {
  const { view, room, taps } = props;
  const [isKept] = useKept(view, room);
  const marked = isKept ? markedKeys(view, taps.tapping) : undefined;
  const hasTapped = taps.count >= controlsOf(view).taps;
  useEffect(() => {
    if (hasTapped) room.hand?.onTapped();
  }, [hasTapped]);
  return (
    <>
      <NightNames
        view={view}
        onTap={taps.tap}
        marked={marked}
        repeats={taps.count % controlsOf(view).taps !== 0}
      />
      {hasTapped && !isKept && !room.hand && <Candles />}
    </>
  );
}

/** It goes by taps and not by picks, so a forbidden tap or a quarrel looks like any wait. */
export function NightAction({ view, taps: { count, delays } }: NightProps): JSX.Element {
  const text = useText(mafiaNightText).night;
  const { taps } = controlsOf(view);
  const asked = count === 0 ? text.tap({ taps }) : text.onceMore;
  const calm = count < taps ? asked : text.tapped;
  return (
    <p class="mafia-status" role="status">
      <span key={`${count} ${delays}`} class={delays > 0 ? "mafia-nudge" : "mafia-fresh"}>
        {delays > 0 ? text.slow : calm}
      </span>
    </p>
  );
}

/** A toy to tap until dawn, so that those who have chosen look as busy as those who have not. */
function Candles(): JSX.Element {
  const text = useText(mafiaNightText).night;
  const [lit, setLit] = useState(1);
  return (
    <button
      type="button"
      class="mafia-candles"
      {...REPEATS}
      onClick={() => setLit((lit % CANDLES) + 1)}
    >
      <span aria-hidden="true">
        {range(CANDLES).map((candle) => (
          <i key={candle} class={candle < lit ? "lit" : undefined} />
        ))}
      </span>
      {text.candles}
    </button>
  );
}
