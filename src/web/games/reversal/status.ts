import { at } from "../../../engine/plain.ts";
import type { ReversalView, TableView } from "../../../games/reversal/types.ts";
import { ownTable } from "./facts.ts";
import type { Words } from "./words.ts";

/** Whom a table is waiting for, and why. */
export function statusOf(view: ReversalView, table: TableView, { text, terms }: Words): string {
  const { wait, winners } = table;
  const { status } = text;
  if (!wait) return status.won({ names: terms.names(winners ?? []) });
  const isYours = wait.seat === view.you;
  const name = terms.name(wait.seat);
  switch (wait.type) {
    case "turn":
      if (isYours) return wait.extra ? status.yourExtraTurn : status.yourTurn;
      return wait.extra ? status.extraTurn({ name }) : status.turn({ name });
    case "called": {
      const card = terms.card(wait.card);
      return isYours ? status.yourCall({ card }) : status.called({ name, card });
    }
    case "pick":
      return isYours ? status.yourPick : status.picking({ name });
  }
}

/** What the viewer is playing for, or why they are only watching. */
export function hintOf(view: ReversalView, { text: { hint } }: Words): string {
  const table = ownTable(view);
  if (!table || view.you === null) return hint.watching;
  const { alive, removed, side } = at(view.players, view.you);
  if (removed) return hint.out;
  if (table.winners) return table.winners.includes(view.you) ? hint.through : hint.out;
  if (!alive) return hint.eliminated;
  const hasPlayed = view.events.some((event) => event.type === "played" && event.seat === view.you);
  const isFirstTurn = !hasPlayed && table.wait?.type === "turn" && table.awaited === view.you;
  return isFirstTurn ? hint.tap : hint[side];
}
