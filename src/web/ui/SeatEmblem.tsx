import type { JSX } from "preact";
import { Emblem } from "../art/Emblem.tsx";
import { seatNumbers } from "./seat-numbers.ts";
import { useShared } from "./shared.ts";

/** The emblem of a seat, which is its number at a table that speaks by number. */
export function SeatEmblem({ index }: { readonly index: number }): JSX.Element {
  return <Emblem index={index} numbered={useShared(seatNumbers)} />;
}
