import type { Parts, View, Viewer } from "./game.ts";
import { eventsOf, type MatchState, type Played, viewOf } from "./match.ts";

/**
 * Gives views of one match as it moves forward, remembering each viewer's events so that a late
 * view does not walk the whole match again. The views share data: treat them as readonly.
 */
export function followViewers<P extends Parts>(): (
  match: MatchState<P>,
  viewer: Viewer,
) => View<P> {
  const known = new Map<Viewer, { last: Played<P>; events: readonly P["event"][] }>();
  return (match, viewer) => {
    const before = known.get(viewer);
    const fresh = eventsOf(match, viewer, before?.last ?? null);
    const events =
      before && fresh.length === 0 ? before.events : (before?.events ?? []).concat(fresh);
    known.set(viewer, { last: match.last, events });
    return viewOf(match, viewer, events);
  };
}
