import type { ComponentChildren, JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { Emblem } from "../art/Emblem.tsx";
import { useText } from "./language.ts";
import "./PlayerToken.css";
import { seatNumbers } from "./seat-numbers.ts";
import { useShared } from "./shared.ts";

/** A player as the components draw one. */
export interface Token {
  /** Gives the colour and the emblem. */
  readonly seat: number;
  readonly name: string;
  /** Overrules the page's seat numbers: false for one who has no seat in the game. */
  readonly numbered?: boolean | undefined;
  /** Dead, or not in the game: greyed and struck through. */
  readonly out?: boolean | undefined;
  readonly you?: boolean | undefined;
  /** In the candlelight: speaking, accused, or awaited. Say which in `note` or `badge`. */
  readonly lit?: boolean | undefined;
  /** A count or an icon on the emblem's shoulder. */
  readonly badge?: ComponentChildren;
  /** What the badge means, for a screen reader. */
  readonly badgeLabel?: string | undefined;
  /** A standing that lasts, such as an office, on the other shoulder. It says what it means. */
  readonly mark?: ComponentChildren;
  /** A few words under the name. */
  readonly note?: ComponentChildren;
  /** The note only keeps its line for later, so the name stands level with the emblem. */
  readonly isNoteBlank?: boolean | undefined;
}

interface PlayerTokenProps extends Token {
  /** The name beside the emblem, or under it. The CSS variable `--token` sizes the emblem. */
  readonly layout?: "row" | "column" | undefined;
  readonly size?: "small" | "large" | undefined;
}

export function PlayerToken(props: PlayerTokenProps): JSX.Element {
  const {
    seat,
    name,
    out,
    you,
    lit,
    badge,
    badgeLabel,
    mark,
    note,
    layout = "row",
    size = "",
  } = props;
  const text = useText(appText).ui;
  const pageHasNumbers = useShared(seatNumbers);
  const numbered = props.numbered ?? pageHasNumbers;
  const hasBadge = Boolean(badge) || badge === 0;
  const unseen = [out && text.out, you && note && text.you, badgeLabel].filter(Boolean).join(", ");
  return (
    <span class={`token token-${layout} ${size} ${out ? "out" : ""} ${lit ? "lit" : ""}`}>
      <span class={numbered ? "token-face numbered" : "token-face"}>
        <Emblem index={seat} numbered={numbered} />
        {mark && <span class="token-mark">{mark}</span>}
        {hasBadge && (
          <span class="token-badge" aria-hidden={Boolean(badgeLabel)}>
            {badge}
          </span>
        )}
      </span>
      <span class={props.isNoteBlank ? "token-words level" : "token-words"}>
        {numbered && <span class="sr-only">{seat + 1} </span>}
        <bdi class="token-name">{name}</bdi>
        {(note || you) && <span class="token-note"> {note || text.you}</span>}
        {unseen && <span class="sr-only"> {unseen}</span>}
      </span>
    </span>
  );
}
