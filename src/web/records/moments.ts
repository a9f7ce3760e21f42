// A record as one viewer lived it: a moment for each thing that they saw happen.
import type { BaseEvent, Viewer } from "../../engine/game.ts";
import {
  eventsOf,
  type MatchState,
  movesOf,
  openMatch,
  playMove,
  stepOf,
} from "../../engine/match.ts";

interface Moment {
  /** How many moves have been played. */
  readonly played: number;
  readonly match: MatchState;
  /** What the viewer has just witnessed. */
  readonly fresh: readonly BaseEvent[];
  readonly beat: BaseEvent | null;
  /** A beat, the start of a step, or the end. */
  readonly isLandmark: boolean;
}

/** The match at the deal and after each of its moves. They share all that did not change. */
export function historyOf(finished: MatchState): MatchState[] {
  let match = openMatch(finished.game, finished.opening);
  const history = [match];
  for (const move of movesOf(finished)) {
    match = playMove(match, move);
    history.push(match);
  }
  return history;
}

export function momentsOf(
  history: readonly MatchState[],
  viewer: Exclude<Viewer, string>,
): Moment[] {
  return history.flatMap((match, played): Moment[] => {
    const before = history[played - 1];
    const since = before?.last ?? null;
    const fresh = eventsOf(match, viewer, since);
    const opensStep = !before || stepOf(before, viewer) !== stepOf(match, viewer);
    if (fresh.length === 0 && !opensStep) return [];
    const beats = eventsOf(match, null, since).filter((event) => match.game.beat(event));
    // A beat comes with what led to it, and each event is told once, in its order.
    const cuts = [0, ...beats.map((beat) => fresh.indexOf(beat) + 1)];
    const told = beats.map((beat, index) => {
      const upToBeat = fresh.slice(cuts[index], cuts[index + 1]);
      return { played, match, fresh: upToBeat, beat, isLandmark: true };
    });
    const rest = fresh.slice(cuts.at(-1));
    const latest = rest.length > 0 ? rest : beats.slice(-1);
    return [...told, { played, match, fresh: latest, beat: null, isLandmark: opensStep }];
  });
}

/** Where another viewer was at this moment, so that changing eyes keeps the place. */
export function sameMoment(moments: readonly Moment[], { played, beat }: Moment): number {
  const exact = moments.findIndex((other) => other.played === played && other.beat === beat);
  return exact >= 0 ? exact : moments.findLastIndex((other) => other.played <= played);
}

/** The next landmark in a direction, or else the first or last moment. */
export function landmarkFrom(moments: readonly Moment[], index: number, by: 1 | -1): number {
  let next = index + by;
  while (moments[next]?.isLandmark === false) next += by;
  return Math.min(Math.max(next, 0), moments.length - 1);
}
