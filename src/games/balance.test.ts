// The search is tested against a made-up game of sums, so that no result rests on the bots' skill.
import { expect, test } from "vitest";
import { suggestDeck } from "./balance.ts";
import { BATCHES, matchesFor, standingOf } from "./fairness.ts";
import { deckFor } from "./mafia/deck.ts";
import { mafia } from "./mafia/index.ts";
import { COUNTED_ROLES, countsAt } from "./mafia/recount.ts";
import { ROLES } from "./mafia/roles/index.ts";
import { rolesIn } from "./mafia/rules.ts";
import { resolveRules } from "./rules.ts";
import { playMatches } from "./simulate.ts";

const rulesOf = (input) => resolveRules(input).rules;

/** Each role of the town is worth 10 points to it, each of the pack takes 30, and a fox takes all. */
const sums = (players: number, start: number) => async (rules, batches) => {
  const powers = rolesIn(deckFor(rules, players)).filter((role) => ROLES[role].side === "town");
  const counts = countsAt(rules, players);
  const worth = powers.reduce((sum, role) => sum + 10 * (counts[role] ?? 0), 0);
  const town = Math.min(99, Math.max(1, start + worth - 30 * counts.mafia));
  return { town: town * batches, mafia: (100 - town) * batches, alone: counts.fox * 500 * batches };
};

test.each([
  [{ town: 120, mafia: 60 }, "town", true],
  [{ town: 60, mafia: 121 }, "mafia", false],
  [{ town: 200, mafia: 0 }, "town", false],
  [{ town: 90, mafia: 90, alone: 0, lovers: 2 }, "town", true],
  [{ town: 50, mafia: 40, alone: 110 }, "alone", false],
])("%o: %s leads, and balanced is %s", (wins, leader, isBalanced) => {
  expect(standingOf(wins, mafia)).toMatchObject({ leader, isBalanced });
});

test("every head count's games divide into whole batches", () => {
  for (let players = 3; players <= 40; players++) expect(matchesFor(players) % BATCHES).toBe(0);
});

test("a balanced deck is left alone", async () => {
  const rules = rulesOf("classic");
  expect((await suggestDeck(rules, 9, sums(9, 90))).rules).toBe(rules);
});

test("the size of the pack is changed before a ticked role is left out", async () => {
  const rules = rulesOf({ mafia: { 5: 1, 12: 2, 20: 5 }, roles: { hunter: 1 } });
  const found = await suggestDeck(rules, 12, sums(12, 110));
  expect(found.rules).toEqual({ ...rules, mafia: { 5: 1, 12: 3, 20: 5 } });
  expect(found.standing.isBalanced).toBe(true);
});

test("a lone role that wins too often is left out", async () => {
  const found = await suggestDeck(rulesOf({ roles: { fox: 1 } }), 9, sums(9, 90));
  expect(found.rules).toEqual(rulesOf("classic"));
});

test("with every role ticked, each side has a place in a deck that can be dealt", async () => {
  const roles = Object.fromEntries(COUNTED_ROLES.slice(1).map((role) => [role, 1]));
  const found = await suggestDeck(rulesOf({ roles: { ...roles, fox: 0 } }), 9, sums(9, 70));
  const sides = rolesIn(deckFor(found.rules, 9)).map((role) => ROLES[role].side);
  expect(new Set(sides)).toEqual(new Set(["town", "mafia", "alone"]));
  expect(found.standing.isBalanced).toBe(true);
});

test("no role is added that was not ticked, even where nothing else helps", async () => {
  const rules = rulesOf("mafia-vs-mob");
  const found = await suggestDeck(rules, 9, sums(9, 40));
  expect(deckFor(found.rules, 9)).toEqual({ mafia: 1, detective: 0, healer: 0, townsperson: 8 });
  expect(found.standing.isBalanced).toBe(false);
});

test("rules that can deal nothing get no suggestion", async () => {
  expect(
    await suggestDeck(rulesOf({ ballot: "secret", captain: "double" }), 9, sums(9, 90)),
  ).toBeNull();
});

test("a suggestion's standing is that of all its games, played by real bots", async () => {
  const play = async (rules, batches) =>
    playMatches({ rules, players: 6, seed: "a", count: batches });
  const found = await suggestDeck(rulesOf({ mafia: 1, roles: { detective: 3 } }), 6, play);
  expect(found.standing).toEqual(standingOf(await play(found.rules, BATCHES), mafia));
});
