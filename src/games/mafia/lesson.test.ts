import { describe, expect, test } from "vitest";
import { resolveRules } from "../rules.ts";
import { deckFor, packSize } from "./deck.ts";
import { lessonFor, playersToLearn } from "./lesson.ts";
import { presets } from "./presets.ts";
import { ROLE_IDS, rolesIn } from "./rules.ts";

const tableOf = (rules) => ({ rules, players: playersToLearn(rules) });
const deckOf = ({ rules, players }) => deckFor(resolveRules(rules).rules, players);

describe.each(Object.entries(presets))("learning at %s", (_, rules) => {
  const tonight = tableOf(rules);

  test("a role of tonight's deck changes nothing", () => {
    for (const role of rolesIn(deckOf(tonight))) expect(lessonFor(tonight, role)).toBe(tonight);
  });

  test("every role gets a small table that holds it, with all of tonight's special cards", () => {
    const { mafia: _, ...kept } = deckOf(tonight);
    for (const role of ROLE_IDS) {
      const lesson = lessonFor(tonight, role);
      const deck = deckOf(lesson);
      expect(rolesIn(deck), role).toEqual(expect.arrayContaining([role, ...rolesIn(kept)]));
      expect(lesson.players, role).toBeGreaterThanOrEqual(9);
      expect(lesson.players, role).toBeLessThanOrEqual(tonight.players + 3);
      expect(packSize(deck), role).toBeGreaterThanOrEqual(2);
      expect(lesson.rules.theme).toBe(rules.theme);
    }
  });
});

test("a board that was made for one size keeps it", () => {
  const sizes = ["classic", "langrensha-9", "langrensha"].map((id) => playersToLearn(presets[id]));
  expect(sizes).toEqual([10, 9, 12]);
});

test("rules that no table can play have no size", () => {
  expect(playersToLearn({ ...presets.classic, mafia: 0 })).toBe(null);
});

test("a role is given what it needs to matter", () => {
  const bare = tableOf(presets["mafia-vs-mob"]);
  for (const role of ["apprentice", "godfather", "miller", "don", "fox", "blocker"]) {
    expect(deckOf(lessonFor(bare, role)).detective, role).toBe(1);
  }
  expect(deckOf(lessonFor(bare, "hunter")).detective).toBe(0);
  expect(deckOf(lessonFor(bare, "mason")).mason).toBe(2);
  expect(lessonFor(bare, "medium").rules.reveal).toBe("none");
});

test("a switch gives way only to a role that it forbids", () => {
  const tonight = tableOf({ ...presets["killer-in-the-night"], ballot: "secret" });
  const switchesFor = (role) => lessonFor(tonight, role).rules;
  expect(switchesFor("witch")).toMatchObject({ ending: "showdown", ballot: "secret" });
  expect(switchesFor("jester")).toMatchObject({ ending: "parity", ballot: "secret" });
  expect(switchesFor("mayor")).toMatchObject({ ending: "showdown", ballot: "open" });
});

test("house rules with no plain card, or no seat to spare, still teach every role", () => {
  const { classic } = presets;
  const special = { ...classic, mafia: 1, roles: { ...classic.roles, don: 1, healer: 3 } };
  const full = { ...classic, mafia: 10, roles: { ...classic.roles, healer: 29 } };
  for (const role of ROLE_IDS) {
    expect(deckOf(lessonFor({ rules: special, players: 5 }, role))[role]).toBeGreaterThan(0);
    expect(deckOf(lessonFor({ rules: full, players: 40 }, role))[role]).toBeGreaterThan(0);
  }
});
