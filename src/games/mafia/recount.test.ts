import { expect, test } from "vitest";
import { range } from "../../engine/plain.ts";
import { deckFor } from "./deck.ts";
import { presets } from "./presets.ts";
import { countsAt, essentialsOf, plainAt, stepped, withCounts } from "./recount.ts";

const { classic } = presets;
const bySize = {
  ...classic,
  mafia: { 8: 2, 12: 3, 18: 4 },
  roles: { ...classic.roles, healer: { 14: 1 }, madman: { 5: 1, 7: 0, 10: 1 } },
};

test("a change touches the one row that holds tonight's table", () => {
  const { mafia, roles } = withCounts(bySize, 13, { mafia: 4, madman: 0, hunter: 1 });
  expect(mafia).toEqual({ 8: 2, 12: 4, 18: 4 });
  expect(roles).toEqual({ ...bySize.roles, madman: { 5: 1, 7: 0, 10: 0 }, hunter: 1 });
});

test("a table that is below every row gets one of its own", () => {
  expect(withCounts(bySize, 9, { healer: 2 }).roles.healer).toEqual({ 9: 2, 14: 1 });
});

test("a table of nothing but noughts is plain none", () => {
  expect(withCounts(bySize, 15, { healer: 0 }).roles.healer).toBe(0);
});

test("a share that is changed for tonight still grows with the table", () => {
  const changed = withCounts(classic, 9, { mafia: 3 });
  for (const players of range(41).slice(5)) {
    const usual = countsAt(classic, players).mafia;
    expect(countsAt(changed, players).mafia).toBe(usual === 2 ? 3 : usual);
  }
});

test("counts that are already so leave the rules as they are", () => {
  expect(withCounts(bySize, 12, countsAt(bySize, 12))).toBe(bySize);
});

test("a step goes only to a count that a deck may hold", () => {
  expect([stepped("mason", 0, 1), stepped("mason", 2, -1), stepped("mason", 2, 1)]).toEqual([
    2, 0, 3,
  ]);
  expect([stepped("hunter", 1, 1), stepped("healer", 1, 1), stepped("mafia", 1, -1)]).toEqual([
    1, 2, 1,
  ]);
});

test.each(Object.entries(presets))("%s is counted as it is dealt", (_, rules) => {
  for (const players of [12, 15, 40]) {
    const deck = deckFor(rules, players);
    expect(plainAt(rules, players)).toBe(deck.townsperson);
    expect(deckFor(essentialsOf(rules, players), players)).toEqual(deck);
  }
});

test("words, and the counts of other tables, are no part of a game", () => {
  const dressed = { ...classic, name: "Ours", theme: "village", mafia: { 9: 2, 10: 4 } };
  expect(JSON.stringify(essentialsOf(dressed, 9))).toBe(JSON.stringify(essentialsOf(classic, 9)));
});
