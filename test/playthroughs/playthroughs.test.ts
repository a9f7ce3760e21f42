// Saved games pin each revision of each game. If one fails, the change would break users' records:
// keep the old behaviour for the old revision, raise `revision`, and add games for the new one.
//
// A game that has no file yet is played and saved by running this with PARLOUR_RECORD=1.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { GAMES } from "../../src/games/index.ts";
import { resumeMatch, startMatch } from "../../src/index.ts";
import { sizesOf } from "../support/variants.ts";

const FOLDER = new URL("../fixtures/playthroughs/", import.meta.url);
const NAMES = "Ann Ben Cat Dan Eve Fay Gus Hal Ivy Jon Kim Lou".split(" ");

const wanted = GAMES.flatMap((game) =>
  Object.entries(game.presets).flatMap(([preset, rules]) =>
    sizesOf(game, rules)
      .filter((size, index) => size === 4 || size === 8 || (size > 8 && index === 0))
      .map((size) => ({ preset, size, file: `${preset}-${size}-r${game.revision}.jsonl` })),
  ),
);

/** Each new event, with the seats that witnessed it unless the whole room did. */
function witnessed(match, seen) {
  const fresh = [null, ...match.view().players.keys()].map((seat, index) => {
    const { events } = match.view(seat);
    const from = seen[index] ?? 0;
    seen[index] = events.length;
    return events.slice(from).map((event) => JSON.stringify(event));
  });
  return [...new Set(fresh.flat())].map((text) => {
    const [isPublic, ...seats] = fresh.map((events) => events.includes(text));
    const to = seats.flatMap((saw, seat) => (saw ? [seat] : []));
    return isPublic ? JSON.parse(text) : { to, ...JSON.parse(text) };
  });
}

function playthroughOf({ preset, size }) {
  const match = startMatch({ rules: preset, players: NAMES.slice(0, size), seed: preset });
  const lot = diceFrom(preset)("playthrough");
  const seen = [];
  const lines = [{ record: match.record(), told: witnessed(match, seen) }];
  while (!match.view().result) {
    const moves = NAMES.slice(0, size).flatMap((_, seat) => match.view(seat).moves);
    const { step, ...move } = lot.below(7) === 0 ? { type: "advance" } : lot.pick(moves);
    match.play(move);
    lines.push({ move, told: witnessed(match, seen) });
  }
  const { events, ...view } = match.view(0);
  return [...lines, { view }].map((line) => `${JSON.stringify(line)}\n`).join("");
}

it.each(wanted)("$file is saved", (game) => {
  const file = new URL(game.file, FOLDER);
  if (process.env.PARLOUR_RECORD && !existsSync(file)) writeFileSync(file, playthroughOf(game));
  expect(existsSync(file)).toBe(true);
});

it.each(readdirSync(FOLDER))("%s replays as it was played", (file) => {
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  const lines = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { view } = lines.pop();
  const match = resumeMatch(lines[0].record);
  const seen = [];
  for (const { move, told } of lines) {
    if (move) match.play(move);
    // A later version may add fields, and may change none.
    expect(witnessed(match, seen)).toMatchObject(told);
  }
  expect(match.view(0)).toMatchObject(view);
});
