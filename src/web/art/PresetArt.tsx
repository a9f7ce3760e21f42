import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";

const drawings = import.meta.glob<string>("./presets/*.svg", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

interface PresetArtProps extends ArtProps {
  /** A preset of Mafia, or `reversal`. */
  readonly preset: string;
}

/** A game's cover, 16:10. Rules that name no known preset get the classic cover. */
export function PresetArt({ preset, class: extra }: PresetArtProps): JSX.Element {
  const src = drawings[`./presets/${preset}.svg`] ?? drawings["./presets/classic.svg"];
  return <Drawing src={src} size={[320, 200]} class={extra} />;
}
