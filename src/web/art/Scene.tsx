import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";
// Every first screen shows this one, and a request for it would weigh nearly as much as it does.
import parlour from "./scenes/parlour.svg?inline";
import { inVillage } from "./themes.ts";

const drawings = import.meta.glob<string>("./scenes/*-*.svg", {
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
  return time === "parlour" ? parlour : drawings[`./scenes/${place}-${time}.svg`];
}

/** A backdrop that covers its box from the bottom up, dark enough to carry parchment text. */
export function Scene({ time, theme, class: extra = "" }: SceneProps): JSX.Element {
  return <Drawing src={sceneSrc(time, theme)} size={[1600, 900]} class={`art-scene ${extra}`} />;
}
