// What the screens read out of a ballot, for a lynching or for captain. All of it is public.

import type { Seat } from "../../../engine/game.ts";
import { type Choice, standingAfter } from "../../../games/mafia/choices.ts";
import type { Tallied } from "../../../games/mafia/day/preview.ts";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../games/mafia/reading.ts";

/** The last ballot to have closed among some events. */
export function latestCount(events: readonly MafiaEvent[]): Tallied | undefined {
  const closed = events.findLastIndex(
    ({ type }) => type === "tallied" || type === "election-tallied",
  );
  const count = events[closed];
  if (!count || !("totals" in count)) return undefined;
  const before = events.slice(0, closed);
  const opened = before.findLastIndex(
    ({ type }) => type === "ballot-opened" || type === "election-ballot-opened",
  );
  const votes = standingAfter(before.slice(opened + 1), "voted");
  return { totals: count.totals, passes: count.passes, votes };
}

/** Who voted for a candidate, or passed (null). */
export function votersFor(votes: readonly Choice[], target: Seat | null): Seat[] {
  return votes.flatMap((vote) => (vote.target === target ? (vote.seat ?? []) : []));
}

export function isRevote(view: MafiaView): boolean {
  return view.phase === "elect"
    ? eventsOf(view.events, "campaign-opened").at(-1)?.again === true
    : (eventsOf(view.events, "ballot-opened").at(-1)?.revote ?? 0) > 0;
}

/** C21: whether those who speak in defence are tied leaders, and not nominees. */
export function isRunoff(view: MafiaView): boolean {
  return view.phase === "defence" && eventsOf(since(view, "day-began"), "tied").length > 0;
}
