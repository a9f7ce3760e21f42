import { expect, test } from "vitest";
import { playMatches } from "./simulate.ts";

const levels = { town: "random", mafia: "random" } as const;
const run = { rules: "killer-in-the-night", players: 8, seed: "split", levels };

test("any split of the games gives the same total", () => {
  const parts = [
    playMatches({ ...run, from: 25, count: 15 }),
    playMatches({ ...run, count: 1 }),
    playMatches({ ...run, from: 1, count: 24 }),
  ];
  const total = (side: string) => parts.reduce((sum, wins) => sum + wins[side], 0);
  expect(playMatches({ ...run, count: 40 })).toEqual({
    town: total("town"),
    mafia: total("mafia"),
  });
  expect(total("town") + total("mafia")).toBe(40);
});

test("each side plays at its own level, and sharp unless told", () => {
  const townWins = (side: string) =>
    playMatches({ ...run, levels: { [side]: "random" }, count: 20 }).town;
  expect(townWins("mafia")).toBeGreaterThan(townWins("town") + 5);
});

test("a table that cannot play is refused, even for no games", () => {
  expect(() => playMatches({ ...run, players: 4, count: 0 })).toThrow(
    expect.objectContaining({ code: "bad-rules" }),
  );
});
