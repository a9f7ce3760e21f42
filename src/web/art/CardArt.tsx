import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";

// Inlined: a request for one card's picture would tell the network who holds it.
const drawings = import.meta.glob<string>("./cards/*.svg", {
  eager: true,
  import: "default",
  query: "?inline",
});

interface CardArtProps extends ArtProps {
  /** A card of Reversal, such as `time-3` or `curse`. */
  readonly card: string;
}

export function cardSrc(card: string): string | undefined {
  return drawings[`./cards/${card}.svg`];
}

/** The square picture on a Reversal card, drawn to sit on parchment. */
export function CardArt({ card, class: extra }: CardArtProps): JSX.Element {
  return <Drawing src={cardSrc(card)} class={extra} />;
}
