import type { JSX } from "preact";
import back from "./card-back.svg?no-inline";
import { type ArtProps, Drawing } from "./Drawing.tsx";

/** The back of every card, 5:7. */
export function CardBack({ class: extra }: ArtProps): JSX.Element {
  return <Drawing src={back} size={[200, 280]} class={extra} />;
}
