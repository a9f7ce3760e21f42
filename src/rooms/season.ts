// The matches that a room has finished, and the standings that they add up to.
import type { MatchState } from "../engine/match.ts";
import { at } from "../engine/plain.ts";
import type { Rules } from "../games/index.ts";
import { likeness } from "./names.ts";
import type { Finished, Outcome, Rows, SeasonRow, Standing } from "./room.ts";

export type { Finished, Outcome, SeasonRow, Standing };

export interface Season {
  readonly tonight: readonly SeasonRow[];
  readonly allTime: readonly SeasonRow[];
  readonly games: number;
  readonly gamesTonight: number;
}

type Scored = Outcome & Partial<Pick<Finished, "bots">>;

/** An evening may run past midnight, so it ends with a long gap and not with the date. */
export const EVENING_GAP_MS = 8 * 3_600_000;

/** Null until the match is over. */
export function outcomeOf({ game, state, opening }: MatchState): Outcome | null {
  const result = game.result(state);
  if (!result) return null;
  const sides = game
    .scene(state, null)
    .players.map(({ side }, seat) => game.sideAtEnd?.(state, seat) ?? side ?? result.side);
  const { side, winners } = result;
  return { rules: opening.rules as Rules, players: opening.players, side, winners, sides };
}

/**
 * A row for each name, as it was last spelt: most wins first, then fewest matches. The matches are
 * added to any `earlier` rows.
 */
export function rowsOf(
  matches: readonly Scored[],
  earlier: readonly SeasonRow[] = [],
): SeasonRow[] {
  return ranked(withMatches(new Map(earlier.map((row) => [likeness(row.name), row])), matches));
}

export function withMatches(earlier: Rows, matches: readonly Scored[]): Rows {
  const rows = new Map(earlier);
  for (const { players, bots, winners, sides } of matches) {
    for (const [seat, name] of players.entries()) {
      if (bots?.includes(seat)) continue;
      const key = likeness(name);
      const row = rows.get(key) ?? { name, games: 0, wins: 0, winsBySide: {} };
      const played = { ...row, name, games: row.games + 1 };
      rows.set(key, winners.includes(seat) ? withWin(played, at(sides, seat)) : played);
    }
  }
  return rows;
}

export function ranked(rows: Rows): SeasonRow[] {
  // Not by the locale's alphabet, so that every machine gives the same order.
  return [...rows]
    .sort(([keyA, a], [keyB, b]) => b.wins - a.wins || a.games - b.games || (keyA < keyB ? -1 : 1))
    .map(([, row]) => row);
}

function withWin(row: SeasonRow, side: string): SeasonRow {
  const winsBySide = { ...row.winsBySide, [side]: (row.winsBySide[side] ?? 0) + 1 };
  return { ...row, wins: row.wins + 1, winsBySide };
}

export function standingsOf(rows: readonly SeasonRow[]): Standing[] {
  return rows.map(({ name, games, wins }) => ({ name, games, wins }));
}
