import { expect, test } from "vitest";
import { blindOdds } from "./odds.ts";
import { favouredBy, nearestFair } from "./odds-fair.ts";
import { presets } from "./presets.ts";

const favoured = (rules, players) => favouredBy(rules, blindOdds(rules, players).town.probability);
const mob = presets["mafia-vs-mob"];

test("Mafia vs. Mob is lopsided each way, and fair between", () => {
  expect([7, 9, 12].map((players) => favoured(mob, players))).toEqual(["town", null, "mafia"]);
});

test("the nearest fair change touches nothing else", () => {
  const { change, rules, probability } = nearestFair(mob, 12);
  expect(change).toEqual({ start: "day" });
  expect(rules).toEqual({ ...mob, start: "day" });
  expect(probability).toBe(blindOdds(rules, 12).town.probability);
});

test("one card is preferred to a new habit", () => {
  expect(nearestFair({ ...mob, mafia: 1 }, 12).change).toEqual({ mafia: 2 });
});

test.each(Object.keys(presets))("%s can be made fair at small tables and large", (id) => {
  for (const players of [presets[id].minPlayers, 9, 10, 11, 12, 15, 20, 40]) {
    expect(favoured(nearestFair(presets[id], players).rules, players)).toBeNull();
  }
});
