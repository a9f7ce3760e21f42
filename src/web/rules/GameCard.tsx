import type { JSX } from "preact";
import { PresetArt } from "../art/PresetArt.tsx";

interface GameCardProps {
  /** The preset whose cover it wears. */
  readonly cover: string;
  /** The preset that it stands for, unless it holds a table's own rules. */
  readonly preset?: string;
  readonly title: string;
  readonly blurb: string;
  readonly players: string;
  readonly isCurrent: boolean;
  readonly onPick: () => void;
}

/** One game to pick, which says what sets it apart. */
export function GameCard(props: GameCardProps): JSX.Element {
  const { cover, preset, title, blurb, players, isCurrent, onPick } = props;
  return (
    <button
      type="button"
      class="game-card"
      data-preset={preset}
      aria-current={isCurrent}
      onClick={onPick}
    >
      <PresetArt preset={cover} />
      <span class="game-card-words">
        <strong dir="auto">{title}</strong> <span>{blurb}</span>{" "}
        <span class="eyebrow">{players}</span>
      </span>
    </button>
  );
}
