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

/**
 * A game's cover, 16:10. A board such as `langrensha-9` has its game's, and rules that name no
 * known preset get the classic cover.
 */
export function PresetArt({ preset, class: extra }: PresetArtProps): JSX.Element {
  const names = [preset, preset.replace(/-[^-]*$/, ""), "classic"];
  const src = names.map((name) => drawings[`./presets/${name}.svg`]).find(Boolean);
  return <Drawing src={src} size={[320, 200]} class={extra} />;
}
