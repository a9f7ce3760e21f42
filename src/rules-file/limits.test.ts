import { expect, test } from "vitest";
import { range } from "../engine/plain.ts";
import { CHOSEN_ROLES, ROLE_IDS } from "../games/mafia/rules.ts";
import { resolveRules } from "../games/rules.ts";
import { readRulesFile } from "./read.ts";
import { readRecordFile } from "./record.ts";
import { writeRulesFile } from "./write.ts";

const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));

test.each([
  ["accents", `tie: lot\nreveal: a${"\u0301\u0316".repeat(600)}`, /^Line 2: .* 1,?000 characters/],
  ["a long key", `? ${"a".repeat(1001)}\n: 1`, /1,?000 characters/],
  ["wrong escapes", `name: "${"\\q".repeat(60_000)}"`, /100,?000 characters/],
  [
    "a long word, many times over",
    `$schema: &a ${"a".repeat(1000)}\nnightOrder: [${"*a, ".repeat(200)}]`,
    /100,?000 characters/,
  ],
  ["many aliases", `name: &a x\nnightOrder: [${"*a, ".repeat(501)}]`, /aliases/],
])("rules with %s are refused", (_, saved, message) => {
  expect(() => readRulesFile(Buffer.from(saved))).toThrow(message);
  expect(() => readRulesFile(Buffer.from(saved), "zh")).toThrow(/\p{Script=Han}/u);
});

test("the largest rules that can be saved are read back", () => {
  const sizes = range(40).map((index) => index + 1);
  const { rules } = resolveRules({
    name: "🎲".repeat(80),
    mafia: each(sizes, 40),
    roles: each(CHOSEN_ROLES, each(sizes, 40)),
    names: each([...ROLE_IDS, "place"], "\u0001".repeat(40)),
  });
  for (const saved of [writeRulesFile(rules), JSON.stringify(rules, null, 2)]) {
    expect(readRulesFile(Buffer.from(saved))).toEqual(rules);
  }
});

test.each([
  ["nesting", "[".repeat(600_000)],
  ["entries", `[${"0,".repeat(3_100_000)}`],
  ["moves", `{"moves": [${"{},".repeat(500_000)}{}]}`],
])("a record is refused for its %s", (_, saved) => {
  expect(() => readRecordFile(Buffer.from(saved))).toThrow(/limit is 500,?000 moves/);
});

test("brackets in what a player said are not counted", () => {
  const record = { moves: [{ text: "\\" }, { text: `"${"[".repeat(600_000)}` }] };
  expect(readRecordFile(Buffer.from(JSON.stringify(record)))).toEqual(record);
});

test.each(["\n", "\r\n", "\r\r\n", "\r"])("a record's fault gets its line, with %j", (end) => {
  const saved = ["{", '"seed": "s",', "x"].join(end);
  expect(() => readRecordFile(Buffer.from(saved))).toThrow(/^Line 3: /);
});
