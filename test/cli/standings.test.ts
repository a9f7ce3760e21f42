import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runParlour } from "../support/server.ts";
import { expectMistake, json, output, saved } from "./parlour.ts";

const released = (game) =>
  JSON.parse(readFileSync(`test/fixtures/releases/0.1.0/${game}.record.json`, "utf8"));

/** Seats 0 and 4 win it, as the mafia. */
const mafia = released("mafia");
const NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "小明"];
const game = (file, players, changes?) =>
  saved(file, JSON.stringify({ ...mafia, players, ...changes }));

test("records add up by name, whatever its case, width or seat", async () => {
  const first = game("first.json", NAMES);
  const second = game("second.json", ["小明", "ben", "Ｃａｔ", "Dev", "ANN", "Fay", "Gus", "Hal"]);
  const rows = await json("standings", first, second);
  expect(rows).toHaveLength(9);
  expect(rows[0]).toEqual({ name: expect.stringMatching(/^ann$/i), games: 2, wins: 2 });
  expect(rows).toContainEqual({ name: "小明", games: 2, wins: 1 });
  expect(rows).toContainEqual({ name: "Hal", games: 1, wins: 0 });
  expect(rows.map(({ wins }) => wins)).toEqual([2, 1, 1, 0, 0, 0, 0, 0, 0]);
  expect(await output("standings", first, second)).toMatch(
    /^2 finished games\n\nWins {2}Games {2}as mafia {2}Name\n {3}2 {6}2 {9}2 {2}ann\n/i,
  );
});

test("a game that was saved twice counts once, and one that is not over does not", async () => {
  const ours = game("ours.json", NAMES);
  const reordered = Object.fromEntries(Object.entries({ ...mafia, players: NAMES }).reverse());
  const resaved = `\uFEFF${JSON.stringify(reordered, null, 2).replaceAll("\n", "\r\n")}`;
  const theirs = saved("theirs.json", Buffer.from(resaved, "utf16le"));
  const early = game("early.json", NAMES, { moves: mafia.moves.slice(0, -1) });
  const run = await runParlour(["standings", ours, theirs, early, "--json"]);
  expect(run.status).toBe(0);
  expect(JSON.parse(run.stdout).map(({ games }) => games)).toEqual(NAMES.map(() => 1));
  expect(run.stderr.trimEnd().split("\n")).toEqual([
    `note: ${theirs}: Left out, since it is the same game as ${ours}.`,
    `note: ${early}: Left out, since the record ends before the game does.`,
  ]);
});

test("a name steers neither a spreadsheet nor a terminal", async () => {
  const file = game("odd.json", ["=1+1", "\x1b[2J\x9b2JBen", 'Lee, "Cat"', ...NAMES.slice(3)]);
  const csv = await output("standings", file, "--csv");
  expect(csv).toMatch(/^\uFEFFname,games,wins,wins_as_mafia\r\n/);
  expect(csv).toContain(`\r\n"'=1+1",1,1,1\r\n`);
  expect(csv).toContain(`\r\n"Lee, ""Cat""",1,0,0\r\n`);
  const others = [await output("standings", file), await output("standings", file, "--json")];
  for (const printed of [csv, ...others]) expect(printed).not.toMatch(/[^\P{Cc}\r\n]/u);
});

test("a file that is no record is refused, with its name and the cause", async () => {
  const good = game("good.json", NAMES);
  const cheat = game("cheat.json", NAMES, { moves: [{ seat: 0, type: "win" }] });
  await expectMistake(["standings", good, saved("list.json", "[]")], /list\.json: .*record/);
  await expectMistake(["standings", good, cheat, "--csv"], /cheat\.json: .*[Mm]ove 1/);
  await expectMistake(["standings", "absent.json", good], /absent\.json: There is no such file/);
  await expectMistake(["standings", good, "--csv", "--json"], /cannot be used with/);
});
