import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";
import { themed } from "./themes.ts";

const drawings = import.meta.glob<string>("./moments/**/*.svg", {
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
  /** In a village, the moments that show the mafia show a wolf. */
  readonly theme?: string | undefined;
}

export function momentSrc(kind: MomentKind, theme: string | undefined): string | undefined {
  return themed(drawings, "moments", kind, theme);
}

/** A round medallion for one thing that a screen has to tell. */
export function Moment({ kind, theme, class: extra }: MomentProps): JSX.Element {
  return <Drawing src={momentSrc(kind, theme)} class={extra} />;
}
