import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";
import { inVillage } from "./themes.ts";

const drawings = import.meta.glob<string>("./scenes/*.svg", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

export type SceneTime = "night" | "dawn" | "day" | "dusk" | "parlour";

interface SceneProps extends ArtProps {
  readonly time: SceneTime;
  readonly theme?: string | undefined;
}

/** A backdrop that covers its box from the bottom up, dark enough to carry parchment text. */
export function Scene({ time, theme, class: extra = "" }: SceneProps): JSX.Element {
  const place = inVillage(theme) ? "village" : "city";
  const src = drawings[`./scenes/${time === "parlour" ? time : `${place}-${time}`}.svg`];
  return <Drawing src={src} size={[1600, 900]} class={`art-scene ${extra}`} />;
}
