import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openMatch } from "../../src/engine/match.ts";
import { recordOf } from "../../src/engine/record.ts";
import { botFor } from "../../src/games/bots.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { playOut } from "../../src/games/simulate.ts";
import { resumeMatch, startMatch } from "../../src/index.ts";
import { expectMistake, json, output, saved } from "./parlour.ts";

const NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "小明"];

test.each(["killer-in-the-night", "reversal"])("a game of %s is told to its end", async (id) => {
  const { game, rules } = resolveRules(id);
  const opened = openMatch(game, { revision: game.revision, rules, players: NAMES, seed: "s" });
  const bots = NAMES.map((name) => botFor("sharp", name));
  const record = recordOf(playOut(opened, (view, seat) => bots[seat](view)));
  const file = saved("game.json", Buffer.from(`\uFEFF${JSON.stringify(record)}`, "utf16le"));
  const match = resumeMatch(record);
  expect(await json("replay", file)).toEqual(match.view());
  expect(await json("replay", file, "--as", "ben")).toEqual(match.view(1));
  const story = await output("replay", file);
  expect(story).not.toMatch(/undefined|bot:/);
  const last = story.trimEnd().split("\n").at(-1);
  expect(NAMES.flatMap((name, seat) => (last.includes(name) ? [seat] : []))).toEqual(
    match.view().result.winners.toSorted(),
  );
});

function firstNight() {
  const deal = ["mafia", "detective", "healer", "townsperson", "townsperson"];
  const players = [...NAMES.slice(0, 4), "Eve\u001b[2J"];
  const match = startMatch({ rules: "classic", players, deal });
  match.play({ type: "advance" });
  match.play({ seat: 1, type: "investigate", target: 0 });
  match.play({ seat: 0, type: "kill", target: 4 });
  match.play({ type: "advance" });
  return match.record();
}

test("an unfinished game tells each viewer only what they knew", async () => {
  const file = saved("night.json", JSON.stringify(firstNight()));
  const room = await output("replay", file);
  expect(room).toContain("Eve [2J died in the night.");
  expect(room).toContain("The record ends before the game does.");
  expect(room).not.toMatch(/learnt|attack/);
  expect(await output("replay", file, "--as", "Ben")).toContain("Ann is with the Mafia");
  await expectMistake(["replay", file, "--as", "Zed"], /Nobody .*"Zed".*Ann, Ben/);
});

test.each([
  [(record) => JSON.stringify(record).slice(0, -9), /cut short/],
  [(record) => JSON.stringify({ ...record, version: 2 }), /later Parlour/],
  [(record) => JSON.stringify({ ...record, moves: record.moves.slice(1) }), /Move 1 .* illegal/],
  [() => readFileSync("examples/strict-reversal.json"), /not a Parlour record/],
])("a bad record is a mistake (%#)", (spoil, message) =>
  expectMistake(["replay", saved("bad.json", spoil(firstNight())), "--json"], message),
);

test("the manual's record is told with each night in its place", async () => {
  expect(await output("replay", "examples/records/classic.json")).toMatch(
    /Night 1 falls.*Cat chose to attack Ann.*Ann died.*Day 1.*Winners \(mafia\): Cat/s,
  );
});
