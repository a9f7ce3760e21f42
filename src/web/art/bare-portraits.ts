import { useEffect, useState } from "preact/hooks";
import { loadPortraits, portraitOf } from "./portraits.ts";

/**
 * A portrait is a dark ground and its rays, a disc, the sitter and a frame. On paper the disc and
 * the sitter are enough, and the rest is most of the ink.
 */
const BARE = `<style>
  svg > path, svg > circle:first-of-type { display: none }
  svg > circle:nth-of-type(2) { fill: #fdf0d5; stroke: #d98a1f; stroke-width: 1 }
  svg > circle:nth-of-type(3) { stroke-width: 0.5 }
</style>`;
const END = encodeURIComponent("</svg>");

/** The address of each role's portrait on a white ground, or undefined until it has arrived. */
export function useBarePortraits(
  theme: string,
  deck: Readonly<Record<string, number>>,
): (role: string) => string | undefined {
  const [, redraw] = useState({});
  loadPortraits(theme, deck);
  useEffect(() => {
    const arrivals = Object.keys(deck).map((role) => portraitOf(theme, role)?.arrival);
    void Promise.all(arrivals).then(() => redraw({}));
  }, [theme, deck]);
  return (role) => portraitOf(theme, role)?.src?.replace(END, encodeURIComponent(BARE) + END);
}
