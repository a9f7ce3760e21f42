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

export function sceneSrc(time: SceneTime, theme: string | undefined): string | undefined {
  const place = inVillage(theme) ? "village" : "city";
  return drawings[`./scenes/${time === "parlour" ? time : `${place}-${time}`}.svg`];
}

/** A backdrop that covers its box from the bottom up, dark enough to carry parchment text. */
export function Scene({ time, theme, class: extra = "" }: SceneProps): JSX.Element {
  return <Drawing src={sceneSrc(time, theme)} size={[1600, 900]} class={`art-scene ${extra}`} />;
}
