// Standings as a spreadsheet. Scripts find a column by its name, so no language changes those.
import Papa from "papaparse";
import type { SeasonRow } from "../rooms/season.ts";

/** Without it, Excel reads every name that is not ASCII in the computer's own old encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
/** How a formula can begin, in any width, and behind the blanks that some spreadsheets trim. */
const FORMULA = /^[\t\r\n]|^[\s\p{Cf}]*[-=+@－＝＋＠﹣﹦﹢﹫]/u;
/** Where a spreadsheet in another country would split a name, and so could find a formula in it. */
const OTHER_SEPARATORS = /[;\t]/;

/** The whole file. A name that could be taken for a formula gets an apostrophe before it. */
export function standingsCsv(rows: readonly SeasonRow[]): string {
  const sides = winningSides(rows);
  const heading = ["name", "games", "wins", ...sides.map((side) => `wins_as_${side}`)];
  const lines = rows.map(({ name, games, wins, winsBySide }) => [
    name,
    games,
    wins,
    ...sides.map((side) => winsBySide[side] ?? 0),
  ]);
  const table = Papa.unparse([heading, ...lines], {
    escapeFormulae: FORMULA,
    quotes: (cell) => OTHER_SEPARATORS.test(String(cell)),
  });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

/** The sides on which anyone has won, in one order from week to week. */
export function winningSides(rows: readonly SeasonRow[]): string[] {
  return [...new Set(rows.flatMap(({ winsBySide }) => Object.keys(winsBySide)))].sort();
}
