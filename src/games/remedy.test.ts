// The verdict and its remedy, with real bots. Nothing here depends on how well they play.
import { expect, test } from "vitest";
import { suggestDeck } from "./balance.ts";
import { BATCHES, MOST_LEAD, standingOf } from "./fairness.ts";
import { mafia } from "./mafia/index.ts";
import { essentialsOf } from "./mafia/recount.ts";
import { resolveRules } from "./rules.ts";
import { playMatches } from "./simulate.ts";
import { sizesFor } from "./sizes.ts";

const rulesOf = (input) => resolveRules(input).rules;
const playing = (players) => async (rules, batches) =>
  playMatches({ rules: essentialsOf(rules, players), players, seed: "a", count: 3 * batches });

test.each([
  ["mafia-vs-mob", 7],
  ["mafia-vs-mob", 6],
  ["classic", 7],
])("%s for %i: the verdict is its figures, and the remedy helps no favourite", async (id, n) => {
  const play = playing(n);
  const wins = await play(rulesOf(id), BATCHES);
  const { leader, trailer, isBalanced } = standingOf(wins, mafia);
  expect(wins[leader]).toBe(Math.max(...Object.values(wins)));
  expect(isBalanced).toBe(wins[leader] <= MOST_LEAD * wins[trailer]);

  const offered = await suggestDeck(rulesOf(id), n, play);
  const after = await play(offered.rules, BATCHES);
  expect(after[leader]).toBeLessThanOrEqual(wins[leader]);
  expect(offered.standing).toEqual(standingOf(after, mafia));
});

test("a remedy keeps the table that bots would fill, so that the lobby judges the same one", async () => {
  // With no doctor, three mafia need seven players, and then win at the first dawn.
  const rules = rulesOf({ mafia: 3, roles: { healer: 0 } });
  const offered = await suggestDeck(rules, 7, playing(7));
  expect(offered.rules.mafia).toBeLessThan(3);
  expect(sizesFor(mafia, offered.rules)[0]).toBe(sizesFor(mafia, rules)[0]);
});

test("names, words and other tables' counts do not change the games that are judged", () => {
  const dressed = rulesOf({
    name: "Friday",
    theme: "mob",
    names: { healer: "Nurse" },
    minPlayers: 6,
    mafia: { 5: 1, 8: 2, 20: 7 },
  });
  expect(essentialsOf(dressed, 9)).toEqual(essentialsOf(rulesOf("classic"), 9));
});
