// The learner is the one person at a table of bots.
import type { Seat } from "../../../engine/game.ts";
import type { MafiaEvent } from "../events.ts";
import type { MafiaView } from "../parts.ts";

/** A bot's view. It names the learner where there is one, as the whole room could. */
export type BotView = MafiaView & { readonly learner?: Seat };

/** Whether the first day has been settled, by a vote or by whatever took its place. */
export function hasADayEnded(events: readonly MafiaEvent[]): boolean {
  return events.some((event) => endsADay(event));
}

export function endsADay(event: MafiaEvent): boolean {
  const { type } = event;
  if (type === "duelled") return event.seat !== event.by;
  return type === "lynched" || type === "pardoned" || type === "spared" || type === "confessed";
}
