import { existsSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { startMatch } from "../../src/index.ts";
import { LIMITS } from "../../src/rooms/limits.ts";
import { expectMistake, output, saved } from "./parlour.ts";

/** A finished game of 40, in whose first ballot one player keeps changing their mind. */
function longRecord(moves, text) {
  const players = range(40).map((seat) => `Player ${seat}`);
  const match = startMatch({ rules: { start: "day" }, players, seed: "long" });
  while (match.view().phase !== "vote") match.play({ type: "advance" });
  const opening = match.record().moves;
  const vote = (target) => ({ seat: 0, type: "vote", target, text });
  match.play(vote(1));
  while (!match.view().result) match.play({ type: "advance" });
  const record = match.record();
  const changes = range(moves - record.moves.length).map((index) => vote(2 + (index % 2)));
  return { ...record, moves: [...opening, ...changes, ...record.moves.slice(opening.length)] };
}

function renamed(record, name) {
  return JSON.stringify({ ...record, players: record.players.with(0, name) });
}

test.each(["replay", "standings"])("%s refuses a record with a huge name", async (command) => {
  const file = saved("huge-name.json", renamed(longRecord(200), "x".repeat(200_000)));
  await expectMistake([command, file], /name in seat 0 is too long.* 2,?000 characters\.\n/);
});

test("a long name is told whole once, and not at every move", async () => {
  const name = "x".repeat(2000);
  const story = await output("replay", saved("long-name.json", renamed(longRecord(1000), name)));
  expect(story.split("\n")[0]).toContain(name);
  expect(story).toContain(`  ${"x".repeat(100)}… `);
  expect(story.length).toBeLessThan(200_000);
});

test("the longest match that a room allows is told, with a reason for every vote", async () => {
  const text = "因".repeat(200);
  const record = longRecord(LIMITS.matchMoves, text);
  const story = await output("replay", saved("longest.json", JSON.stringify(record)));
  expect(story).toContain("60000 moves, all legal");
  expect(story.split(text).length - 1).toBe(record.moves.filter((move) => move.text).length);
  expect(story).toMatch(/\nWinners .*\n$/);
}, 120_000);

test("a huge file is refused by its size", async () => {
  const file = saved("video.json", "");
  truncateSync(file, 129 * 2 ** 20);
  await expectMistake(["replay", file], /too large\. The limit is 128 MB/);
});

test.skipIf(!existsSync("/dev/zero"))("a file with no end is refused", async () => {
  await expectMistake(["rules", "/dev/zero"], /too large\. The limit is 1 MB/);
});

test("simulate refuses a huge seed", async () => {
  const words = ["simulate", "classic", "--players", "5", "--games", "1"];
  await expectMistake([...words, "--seed", "x".repeat(10_001)], /seed is too long/);
});
