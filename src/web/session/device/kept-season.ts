// One device's season as it is stored, and how it stays small.
import { isObject } from "../../../engine/plain.ts";
import type { MatchRecord } from "../../../engine/record.ts";
import { type Finished, rowsOf, type SeasonRow } from "../../../rooms/season.ts";
import { isText, stored } from "../../ui/stored.ts";

export interface KeptMatch extends Finished {
  /** Tells this match from every other. */
  readonly seed: string;
  readonly record: MatchRecord | null;
}

export interface KeptSeason {
  /** How much of which room's log has been counted. What lies before is never counted again. */
  readonly counted: { readonly code: string; readonly entries: number };
  /** How many matches are too old to be listed, and what they add up to. */
  readonly unlisted: number;
  readonly earlier: readonly SeasonRow[];
  /** Oldest first. */
  readonly games: readonly KeptMatch[];
}

export const NO_SEASON: KeptSeason = {
  counted: { code: "", entries: 0 },
  unlisted: 0,
  earlier: [],
  games: [],
};

/** In characters of JSON. Safari keeps 2.5 million for a site, and the match in play needs space. */
const BUDGETS = { records: 600_000, list: 250_000, earlier: 100_000 } as const;

function isListOf(value: unknown, is: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(is);
}

function isRow(row: unknown): boolean {
  if (!isObject(row) || !isObject(row.winsBySide)) return false;
  const counts = [row.games, row.wins, ...Object.values(row.winsBySide)];
  return isText(row.name) && counts.every(Number.isInteger);
}

function isMatch(match: unknown): boolean {
  if (!isObject(match)) return false;
  const { number, at, rules, seed, side, players, sides, bots, winners, record } = match;
  return (
    [number, at].every(Number.isFinite) &&
    [seed, side].every(isText) &&
    [players, sides].every((list) => isListOf(list, isText)) &&
    [bots, winners].every((list) => isListOf(list, Number.isInteger)) &&
    isObject(rules) &&
    (record === null || isObject(record))
  );
}

function isSeason(value: unknown): value is KeptSeason {
  if (!isObject(value) || !isObject(value.counted)) return false;
  const { counted, unlisted, earlier, games } = value;
  return (
    isText(counted.code) &&
    [counted.entries, unlisted].every(Number.isInteger) &&
    isListOf(earlier, isRow) &&
    isListOf(games, isMatch)
  );
}

const kept = stored("device-season", 1, isSeason);

/** Read afresh each time, since another tab may have played on. */
export function keptSeason(): KeptSeason {
  return kept.get() ?? NO_SEASON;
}

/** Where storage is short, old records give way before the standings do. */
export function keepSeason(season: KeptSeason): void {
  const budgets = [BUDGETS.records, BUDGETS.records / 10, 0];
  if (budgets.some((budget) => kept.set(within(season, budget)))) return;
  // Nothing can be saved, so the page may as well remember all of it.
  kept.set(within(season, BUDGETS.records));
}

/** The oldest matches lose their records, and then their place in the list. Their wins stay. */
function within(season: KeptSeason, recordBudget: number): KeptSeason {
  const bare = season.games.map((match) => ({ ...match, record: null }));
  const records = season.games.map(({ record }) => record);
  const firstListed = firstThatFits(bare, BUDGETS.list);
  const firstWhole = firstThatFits(records, recordBudget);
  const matches = [...bare.slice(0, firstWhole), ...season.games.slice(firstWhole)];
  // Of many hundreds of names, those who played least are forgotten first.
  const rows = rowsOf(bare.slice(0, firstListed), season.earlier).sort((a, b) => a.games - b.games);
  return {
    counted: season.counted,
    unlisted: season.unlisted + firstListed,
    earlier: rows.slice(firstThatFits(rows, BUDGETS.earlier)),
    games: matches.slice(firstListed),
  };
}

/** Where the longest tail of a list begins that fits in a budget. */
function firstThatFits(items: readonly unknown[], budget: number): number {
  let left = budget;
  for (let index = items.length - 1; index >= 0; index--) {
    left -= JSON.stringify(items[index]).length;
    if (left < 0) return index + 1;
  }
  return 0;
}
