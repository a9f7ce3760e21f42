import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";
import "./PlayerPicker.css";
import { PlayerToken, type Token } from "./PlayerToken.tsx";
import { REPEATS } from "./second-tap.ts";

export interface Pickable extends Token {
  readonly disabled?: boolean | undefined;
}

interface PlayerPickerProps {
  /** The question that a tap answers, for a screen reader. */
  readonly label: string;
  readonly players: readonly Pickable[];
  readonly picked?: number | readonly number[] | null | undefined;
  /** One name may be tapped twice in a row, and both taps count. */
  readonly repeats?: boolean | undefined;
  readonly onPick: (seat: number) => void;
}

const MOST_UNCROWDED = 6;

/** A button for each player. */
export function PlayerPicker(props: PlayerPickerProps): JSX.Element {
  const { label, players, picked, repeats, onPick } = props;
  const chosen = typeof picked === "number" ? [picked] : (picked ?? []);
  return (
    // biome-ignore lint/a11y/useSemanticElements: in Chrome 87 a fieldset's grid has one column
    <div
      role="group"
      class={`picker ${players.length > MOST_UNCROWDED ? "crowded" : ""}`}
      aria-label={label}
    >
      {players.map((player) => (
        <button
          key={player.seat}
          type="button"
          class="picker-name"
          data-seat={player.seat}
          aria-pressed={picked === undefined ? undefined : chosen.includes(player.seat)}
          disabled={player.disabled}
          {...(repeats && REPEATS)}
          onClick={() => onPick(player.seat)}
        >
          <PlayerToken {...player} />
          {chosen.includes(player.seat) && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}
