// A few seeded games, enough to notice a bot that has lost its wits. The figures are the benchmark's.
import { expect, test } from "vitest";
import { bots } from "../../src/games/mafia/index.ts";
import { townShare } from "./contest.ts";
import { bandwagon, bloc, impostor, trusting } from "./opponents.ts";

const { random, sharp } = bots;
const PLAYERS = { random, sharp, bloc, bandwagon, impostor, trusting };

test.each([
  ["classic", 9, "sharp", "random", 0.55, 1],
  ["classic", 9, "random", "sharp", 0, 0.1],
  ["classic", 9, "sharp", "sharp", 0.35, 0.75],
  ["classic", 9, "sharp", "bloc", 0.65, 1],
  ["classic", 9, "sharp", "bandwagon", 0.42, 1],
  ["classic", 9, "sharp", "impostor", 0.85, 1],
  ["classic", 9, "trusting", "sharp", 0, 0.6],
  ["killer-in-the-night", 10, "sharp", "random", 0.8, 1],
  ["midnight-crew", 10, "sharp", "bloc", 0.8, 1],
  ["langrensha-9", 9, "sharp", "random", 0.55, 1],
  ["village", 12, "random", "sharp", 0, 0.15],
  ["masquerade", 9, "sharp", "random", 0.55, 1],
] as const)("%s at %i: %s town, %s mafia", (rules, players, town, mafia, least, most) => {
  const sides = { town: PLAYERS[town], mafia: PLAYERS[mafia] };
  const share = townShare({ rules, players, ...sides, games: 40, seed: "test" });
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});
