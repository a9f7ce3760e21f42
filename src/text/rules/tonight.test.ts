import { describe, expect, test } from "vitest";
import { switchesByKey, withValue } from "../../games/changes.ts";
import { GAMES } from "../../games/index.ts";
import { CHOSEN_ROLES } from "../../games/mafia/rules.ts";
import { PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { LANGUAGES } from "../language.ts";
import { appText } from "../messages/app.ts";
import { switchWords, TOPICS } from "./switches.ts";
import { nearestPreset, titleOf } from "./title.ts";
import { tonightsRules } from "./tonight.ts";

const rulesOf = (input) => resolveRules(input).rules;
const told = (language, rules, players) =>
  [
    titleOf(language, rules),
    ...tonightsRules(language, rules, players).flatMap((s) => s.lines),
  ].join("\n");

const SAMPLES = {
  flag: () => [true, false],
  choice: ({ values }) => values,
  count: ({ least }) => [least, least + 1, least + 2],
  share: () => [1, 2, "1/3", "1/4", { 7: 2 }, { 7: 2, 16: 3 }],
  cards: () => [0, 1, { 7: 1 }, { 7: 1, 16: 0 }],
  order: ({ values }) => [values, values.toReversed()],
  text: () => ["Alpha", "Beta"],
};

describe.each(LANGUAGES)("in %s", (language) => {
  test.each(GAMES)("every switch of $id has its words and a place", (game) => {
    const switches = switchesByKey(game.switches);
    expect(TOPICS[game.id].flatMap(([, keys]) => keys).sort()).toEqual(
      Object.keys(game.switches).sort(),
    );
    for (const [key, spec] of switches) {
      const { label, values = {} } = switchWords(language, game.id, key);
      expect(label).not.toBe("");
      expect(Object.keys(values), key).toEqual(spec.values ?? []);
    }
  });

  // Some switches matter only to one role, or only where there is a captain or a pass.
  const roles = Object.fromEntries(CHOSEN_ROLES.map((role) => [role, 1]));
  const everything = { extends: "killer-in-the-night", roles, captain: "double", abstain: true };

  test.each([everything, "reversal"])("every value of a switch reads differently (%#)", (id) => {
    const { game, rules } = resolveRules(id);
    for (const [key, spec] of switchesByKey(game.switches)) {
      const values = SAMPLES[spec.kind](spec);
      // Named, so that the title cannot be what differs.
      const named = { ...rules, name: "Ours" };
      const texts = values.map((value) => told(language, withValue(named, key, value)));
      expect(new Set(texts).size, key).toBe(values.length);
    }
  });

  test.each(PRESET_IDS)("%s is called by its own title", (id) => {
    expect(titleOf(language, rulesOf(id))).toBe(appText[language].presets[id].title);
  });
});

test("other rules go by their name, or by the nearest preset", () => {
  const rules = rulesOf({ extends: "dorm-mafia", ballot: "secret" });
  expect(nearestPreset(rules)).toEqual({ id: "dorm-mafia", changed: ["ballot"] });
  expect(titleOf("en", rules)).toBe("House rules, based on Dorm Mafia");
  expect(titleOf("en", { ...rules, name: "Ours" })).toBe("Ours");
});

test("the deck is for tonight's head count, in the table's own names", () => {
  const rules = rulesOf({ extends: "midnight-crew", names: { healer: "Jade" } });
  expect(told("en", rules, 16)).toContain(
    "With 16 players: 3 of the Midnight Crew, 1 Problem Sleuth, 1 Jade and 11 of the Felt.",
  );
  expect(told("en", rules, 2)).toContain("Midnight Crew: 2 from 7 players, 3 from 16,");
});

test("a role that is not in the deck is not explained", () => {
  expect(told("en", rulesOf("mafia-vs-mob"))).not.toMatch(/Healer|Detective/);
  expect(told("en", rulesOf("langrensha"), 12)).not.toContain("Guard");
  expect(told("en", rulesOf("langrensha"), 14)).toContain("Guard: Each night");
});
