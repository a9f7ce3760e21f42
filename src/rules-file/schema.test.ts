import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { switchesByKey, withValue } from "../games/changes.ts";
import { GAMES } from "../games/index.ts";
import { PRESET_IDS, resolveRules } from "../games/rules.ts";
import { readRulesFile } from "./read.ts";
import { rulesSchema } from "./schema.ts";

const isValid = new Ajv({ strictTypes: false }).compile(rulesSchema());

function resolves(rules) {
  try {
    return Boolean(resolveRules(rules));
  } catch {
    return false;
  }
}

test("the shipped schema is current (`npx vitest run rules-file -u` writes it)", async () => {
  const json = `${JSON.stringify(rulesSchema(), null, 2)}\n`;
  await expect(json).toMatchFileSnapshot("../../schema/rules.schema.json");
});

test("the schema and the engine agree on every switch", () => {
  const specs = GAMES.flatMap((game) => [...switchesByKey(game.switches)]);
  const keys = [...specs.map(([key]) => key), "roles", "names", "roles.jester", "colour"];
  const values = [
    ...new Set(specs.flatMap(([, spec]) => spec.values ?? [])),
    ...[-1, 0, 1, 1.5, 2, 3, 40, 41, 99, 100, true, null, "", " ", "1/3", "0/3", "1/1000"],
    ...[40, 41, 80, 81].map((length) => "😀".repeat(length)),
    ...[{}, { 7: 2 }, { 7: 0 }, { 41: 2 }, { "07": 2 }, { healer: 1 }, []],
    ...[["mafia"], ["healer", "mafia", "detective"], ["mafia", "mafia", "healer"]],
  ];
  const origins = [{}, { extends: "reversal" }, { game: "mafia" }, { game: "reversal" }];
  const all = origins.flatMap((origin) =>
    keys.flatMap((key) => values.map((value) => withValue(origin, key, value))),
  );
  expect(all.filter((rules) => isValid(rules) !== resolves(rules))).toEqual([]);
  expect(all.filter(resolves).length).toBeGreaterThan(500);
});

test("the schema and the engine agree on where rules start from", () => {
  const origin = fc.record(
    { extends: fc.constantFrom(...PRESET_IDS, "x"), game: fc.constantFrom("mafia", "reversal", 1) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(origin, (rules) => isValid(rules) === resolves(rules)),
    { seed: 1, numRuns: 300 },
  );
});

test.each(readdirSync("examples").filter((name) => /\.(yaml|json)$/.test(name)))(
  "examples/%s fits the schema, and reads as a plain parser reads it",
  (name) => {
    const bytes = readFileSync(`examples/${name}`);
    const plain = parse(bytes.toString());
    expect(isValid(plain)).toBe(true);
    expect(readRulesFile(bytes)).toEqual(resolveRules({ ...plain, $schema: undefined }).rules);
  },
);
