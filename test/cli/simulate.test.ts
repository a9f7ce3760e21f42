import { expect, test } from "vitest";
import { progressBar } from "../../src/cli/tools/progress.ts";
import { playMatches } from "../../src/games/simulate.ts";
import { expectMistake, json, output } from "./parlour.ts";

test.each([
  ["classic", 7, { town: "sharp", mafia: "random" }],
  ["reversal", 4, { support: "random", oppose: "sharp" }],
])("%s gives the same result on any number of threads", async (rules, players, levels) => {
  const bots = Object.entries(levels).flatMap((pair) => ["--bots", pair.join("=")]);
  const words = ["simulate", rules, "--players", `${players}`, "--games", "61", "--seed", "s"];
  const wins = playMatches({ rules, players, seed: "s", levels, count: 61 });
  for (const threads of ["1", "3"]) {
    expect(await json(...words, ...bots, "--threads", threads)).toMatchObject({ games: 61, wins });
  }
});

test("without a seed, it says which it took", async () => {
  const words = ["simulate", "classic", "--players", "5", "--games", "20"];
  const first = await output(...words);
  expect(first).toMatch(/town +sharp +\d+ +[\d.]+% +[\d.]+% to [\d.]+%/);
  expect(await output(...words, "--seed", /seed (\w+)/.exec(first)[1])).toBe(first);
});

test("a terminal gets a progress bar, which is wiped at the end", () => {
  const written = [];
  const progress = progressBar(10, { isTTY: true, columns: 80, write: (it) => written.push(it) });
  progress.show(5);
  progress.clear();
  expect(written.slice(1)).toEqual([expect.stringMatching(/█{12}░{12} 5 of 10/), "\r\u001b[K"]);
});

test.each([
  ["classic", /--players/],
  ["classic --players 3", /at least 5/],
  ["classic --players 9 --games 0", /whole number from 1/],
  ["classic --players 9 --bots town", /SIDE=LEVEL/],
  ["classic --players 9 --bots town=clever", /random or sharp/],
  ["reversal --players 4 --bots town=sharp", /support and oppose/],
])("simulate %s is a mistake", (words, message) =>
  expectMistake(["simulate", ...words.split(" "), "--json"], message),
);

test("every game is counted, whichever side wins it", async () => {
  const words = ["simulate", "city", "--players", "12", "--games", "12", "--bots", "alone=random"];
  const { wins, bots } = await json(...words, "--seed", "s");
  expect(bots).toEqual({ town: "sharp", mafia: "sharp", alone: "random" });
  expect(Object.values(wins).reduce((sum, won) => sum + won)).toBe(12);
});

test("odds that cannot be exact point here", () =>
  expectMistake(
    ["odds", "langrensha", "--players", "12"],
    /Hunter.*parlour simulate langrensha --players 12/,
  ));
