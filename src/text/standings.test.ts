import Papa from "papaparse";
import { expect, test } from "vitest";
import { standingsCsv } from "./standings.ts";

const csvOf = (name) => standingsCsv([{ name, games: 1, wins: 0, winsBySide: {} }]);
const cellsOf = (name, delimiter = ",") => Papa.parse(csvOf(name), { delimiter }).data[1];

test("has a column for each side that has won, and the mark that Excel needs", () => {
  const csv = standingsCsv([
    { name: "小明", games: 3, wins: 3, winsBySide: { town: 2, oppose: 1 } },
    { name: "Ben", games: 2, wins: 1, winsBySide: { mafia: 1 } },
  ]);
  expect(csv.split("\r\n")).toEqual([
    "\uFEFFname,games,wins,wins_as_mafia,wins_as_oppose,wins_as_town",
    "小明,3,3,0,1,2",
    "Ben,2,1,1,0,0",
    "",
  ]);
  expect(standingsCsv([])).toBe("\uFEFFname,games,wins\r\n");
});

test.each(["Lee, Ann", 'Ann "Ace"', "Anne-Marie", "a=b", "👩‍👩‍👧 Zoë", "two\nlines", "O'Dell"])(
  "%j is read back as it was",
  (name) => expect(cellsOf(name)).toEqual([name, "1", "0"]),
);

test.each([..."=+-@\t\r＝＋－＠", " =", "\u200b="])(
  "a name that begins %j is no formula",
  (start) => {
    const name = `${start}SUM(1,\n"2")`;
    expect(cellsOf(name)).toEqual([`'${name}`, "1", "0"]);
  },
);

test.each([";", "\t"])("a name is quoted where %j could split a formula off it", (separator) => {
  expect(csvOf(`Ann${separator}=1+1`)).toContain(`\r\n"Ann${separator}=1+1",1,0`);
});
