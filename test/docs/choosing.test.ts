// The games that the manual suggests can be dealt at the sizes that it gives.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../../scripts/stamps.js";
import { range } from "../../src/engine/plain.ts";
import { MOST_PLAYERS } from "../../src/engine/switches.ts";
import { GAMES } from "../../src/games/index.ts";
import { startMatch } from "../../src/index.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { ABOUT } from "../../src/text/messages/languages.ts";
import { presetTitle } from "../../src/text/rules/title.ts";

const page = readFileSync(join(root, "docs/choosing.md"), "utf8");
const cellsOf = (line) => line.slice(2, -2).split(" | ");
const [suggestions, presets, languages] = page
  .match(/(?:^\|.*\n)+/gm)
  .map((table) => table.trim().split("\n").slice(2).map(cellsOf));

const ids = GAMES.flatMap((game) => Object.keys(game.presets));
const idOf = (name) => ids.find((id) => presetTitle("en", id) === name);
const everySize = range(MOST_PLAYERS + 1).map((size) => size + 1);

/** "4", "4 or 8" or "5 to 7". */
function sizesIn(words) {
  const numbers = words.match(/\d+/g).map(Number);
  if (!words.includes(" to ")) return numbers;
  return range(numbers[1] - numbers[0] + 1).map((more) => numbers[0] + more);
}

function deals(rules, size) {
  try {
    startMatch({ rules, players: range(size).map((seat) => `Player ${seat}`), seed: "manual" });
    return true;
  } catch (error) {
    if (error.code !== "bad-rules") throw error;
    return false;
  }
}

it.each(suggestions)("each game suggested for %s players deals to them", (sizes, ...cells) => {
  for (const name of cells.flatMap((cell) => cell.split(" or "))) {
    expect(idOf(name), name).toBeDefined();
    const refused = sizesIn(sizes).filter((size) => !deals(idOf(name), size));
    expect(refused, name).toEqual([]);
  }
});

it("every table that can play has one row of suggestions", () => {
  const playable = everySize.filter((size) => ids.some((id) => deals(id, size)));
  expect(suggestions.flatMap(([sizes]) => sizesIn(sizes))).toEqual(playable);
});

it("every preset is listed", () => {
  expect(presets.map(([name]) => idOf(name)).sort()).toEqual([...ids].sort());
});

it.each(presets)("%s is %s, and deals to just %s players", (name, id, sizes) => {
  expect(id).toBe(`\`${idOf(name)}\``);
  expect(everySize.filter((size) => deals(idOf(name), size))).toEqual(sizesIn(sizes));
});

it.each(LANGUAGES)("the game that %s suggests first is the one named", (language) => {
  const inEnglish = new Intl.DisplayNames("en", { type: "language" }).of(language.split("-")[0]);
  const [, name] = languages.find(([names]) => names.includes(inEnglish)) ?? [];
  expect(idOf(name), inEnglish).toBe(ABOUT[language].game);
});
