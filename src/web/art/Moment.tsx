import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";

const drawings = import.meta.glob<string>("./moments/*.svg", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

export type MomentKind =
  | "death"
  | "quiet-night"
  | "lynch"
  | "no-lynch"
  | "tie"
  | "handshake"
  | "badge"
  | "ghost"
  | "town-wins"
  | "mafia-wins"
  | "phones-down"
  | "ballot"
  | "trophy"
  | "referee"
  | "pass-device"
  | "eyes-closed"
  | "shot"
  | "grief"
  | "duel"
  | "confession"
  | "election"
  | "speech"
  | "pardon"
  | "lovers-win"
  | "alone-wins"
  | "nobody-wins";

interface MomentProps extends ArtProps {
  readonly kind: MomentKind;
}

/** A round medallion for one thing that a screen has to tell. */
export function Moment({ kind, class: extra }: MomentProps): JSX.Element {
  return <Drawing src={drawings[`./moments/${kind}.svg`]} class={extra} />;
}
