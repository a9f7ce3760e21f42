import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";
import logo from "./logo.svg?inline";

/** Parlour's mark: a candle in a mask. */
export function Logo({ class: extra }: ArtProps): JSX.Element {
  return <Drawing src={logo} class={extra} />;
}
