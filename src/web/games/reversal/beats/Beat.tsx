import type { JSX } from "preact";
import { range } from "../../../../engine/plain.ts";
import { FINAL } from "../../../../games/reversal/rules.ts";
import type { ReversalEvent } from "../../../../games/reversal/types.ts";
import type { LegProps } from "../props.ts";
import "./Beat.css";
import { Lots } from "./Lots.tsx";
import { TableWon } from "./TableWon.tsx";

/** The one thing that every screen is telling. It draws the page's heading. */
export function Beat({
  view,
  firstLeg,
  event,
}: LegProps & { readonly event: ReversalEvent }): JSX.Element {
  if (event.type === "table-won") return <TableWon key={event.table} view={view} event={event} />;
  const tables = event.type === "lots-drawn" ? range(event.tables) : [FINAL];
  return <Lots view={view} firstLeg={firstLeg} tables={tables} />;
}
