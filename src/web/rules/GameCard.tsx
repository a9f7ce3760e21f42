import type { JSX } from "preact";
import { homeText } from "../../text/messages/home.ts";
import { PresetArt } from "../art/PresetArt.tsx";
import { useText } from "../ui/language.ts";

interface GameCardProps {
  /** The preset whose cover it wears. */
  readonly cover: string;
  /** The preset that it stands for, unless it holds a table's own rules. */
  readonly preset?: string;
  readonly title: string;
  readonly blurb: string;
  /** Mafia takes any number from its fewest up. Reversal has none, for it takes one table or two. */
  readonly least: number | undefined;
  readonly isCurrent: boolean;
  readonly onPick: () => void;
}

/** One game to pick, which says what sets it apart. */
export function GameCard(props: GameCardProps): JSX.Element {
  const { cover, preset, title, blurb, least, isCurrent, onPick } = props;
  const text = useText(homeText);
  const players = least ? text.players({ least }) : text.playersEither({ few: 4, many: 8 });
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
