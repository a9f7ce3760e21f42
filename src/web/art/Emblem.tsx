import type { JSX } from "preact";
import type { ArtProps } from "./Drawing.tsx";
import { seatMark } from "./emblems.ts";

const INK = "#14101a";

interface EmblemProps extends ArtProps {
  readonly index: number;
  /** The seat's number takes the place of its shape, and so is as large as it can be. */
  readonly numbered?: boolean | undefined;
}

/** A player's round token. */
export function Emblem({ index, numbered, class: extra = "" }: EmblemProps): JSX.Element {
  const { colour, outline, inverted } = seatMark(index);
  const ink = inverted ? colour : INK;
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
      {numbered ? (
        <text x="12" y="12" dy=".36em" font-size={index < 9 ? 27 : 21} fill={ink}>
          {index + 1}
        </text>
      ) : (
        <path d={outline} fill={ink} fill-rule="evenodd" />
      )}
    </svg>
  );
}
