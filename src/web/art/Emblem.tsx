import type { JSX } from "preact";
import "./art.css";
import type { ArtProps } from "./Drawing.tsx";
import { seatMark } from "./emblems.ts";

const INK = "#14101a";

interface EmblemProps extends ArtProps {
  readonly index: number;
}

/** A player's round token. */
export function Emblem({ index, class: extra = "" }: EmblemProps): JSX.Element {
  const { colour, outline, inverted } = seatMark(index);
  return (
    <svg class={`art ${extra}`} viewBox="-6 -6 36 36" aria-hidden="true">
      <circle
        cx="12"
        cy="12"
        r="17"
        fill={inverted ? INK : colour}
        stroke={colour}
        stroke-width="2"
      />
      <circle cx="12" cy="12" r="16" fill="none" stroke={INK} stroke-width=".6" opacity=".5" />
      <path d={outline} fill={inverted ? colour : INK} fill-rule="evenodd" />
    </svg>
  );
}
