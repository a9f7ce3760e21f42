import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { PRESET_IDS, resolveRules } from "../games/rules.ts";
import { readRulesFile } from "./read.ts";
import { readRecordFile } from "./record.ts";
import { writeRulesFile } from "./write.ts";

const read = (saved, language) => readRulesFile(Buffer.from(saved), language);
const rulesOf = (input) => resolveRules(input).rules;
const utf16 = (text) => Buffer.from(text, "utf16le");

const CLEAN = `extends: dorm-mafia
name: Café
selfHeal: true
ending: down-to-one
roles:
  healer: 2
`;
const MEANT = {
  extends: "dorm-mafia",
  name: "Café",
  selfHeal: true,
  ending: "down-to-one",
  roles: { healer: 2 },
};
const JSON_TEXT = JSON.stringify(MEANT, null, "\t");

describe("a file as people save it reads like a clean one", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "byte order mark": `\uFEFF${CLEAN}`,
      "UTF-16": utf16(`\uFEFF${CLEAN}`),
      "UTF-16, big end first": utf16(`\uFEFF${CLEAN}`).swap16(),
      "UTF-16 with no mark": utf16(CLEAN),
      "Windows-1252": Buffer.from(CLEAN, "latin1"),
      "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      comments: `# ours\n---\n${CLEAN.replaceAll("\n", " # why\n")}---\n`,
      capitals: CLEAN.toUpperCase().replace("CAFÉ", "Café"),
      underscores: CLEAN.replace("selfHeal", "self_heal").replace("down-to-one", "down_to_one"),
      spaces: CLEAN.replace("selfHeal", "self heal").replaceAll("-", " "),
      yes: CLEAN.replace("true", "Yes"),
      on: CLEAN.replace("true", "'on'"),
      "a number in quotes": CLEAN.replace("2", '"2"'),
      "curly quotes": CLEAN.replace("2", "“2”").replace("down-to-one", "“down to one”"),
      tabs: CLEAN.replace("  ", "\t"),
      "no space after a colon": CLEAN.replaceAll(": ", ":"),
      "a Chinese keyboard": CLEAN.replaceAll(": ", "：").replace("2", "２"),
      "a dotted key": CLEAN.replace("roles:\n  ", "roles."),
      "an empty group": `${CLEAN}names:\n  # place: Here\n`,
      "a blank name": `${CLEAN}names:\n  place:\n  healer: ""\n`,
      "a full stop": CLEAN.replace("dorm-mafia", "dorm-mafia."),
      "copied from a page": CLEAN.replaceAll(" ", "\u00A0"),
      "copied from a chat": `\`\`\`yaml\n${CLEAN}\`\`\`\n`,
      JSON: JSON_TEXT,
      "JSON on one line": JSON.stringify({ $schema: "https://example.com//s.json", ...MEANT }),
      "JSON with comments": `// ours\n${JSON_TEXT.replace("true,", "true, /* a\nb */ // c")}`,
      "JSON with a last comma": JSON_TEXT.replace("2", "2,"),
    }),
  )("%s", (_, saved) => expect(read(saved)).toEqual(rulesOf(MEANT)));

  test.each([
    ["self-heal: off\nabstain: NO", { selfHeal: false, abstain: false }],
    ["name: no\nnames: {place: 007}", { name: "no", names: { place: "007" } }],
    ['{"name": "a // b /* c */ #d"}', { name: "a // b /* c */ #d" }],
    ["mafia: 1 / 3", { mafia: "1/3" }],
    ["mafia: '2'", { mafia: 2 }],
    ["mafia:\n  '7': '2'\n  16: 3", { mafia: { 7: 2, 16: 3 } }],
    ["night order: Healer, Mafia, Detective", { nightOrder: ["healer", "mafia", "detective"] }],
    ["roles: {healer: &n 2, detective: *n}", { roles: { healer: 2, detective: 2 } }],
    ["Midnight Crew", "midnight-crew"],
    ["Red: Empty Zone\nGAME: Reversal", { game: "reversal", red: "empty-zone" }],
    [Buffer.from("name: \xd2\xbd\xc9\xfa", "latin1"), { name: "医生" }],
    [Buffer.from("name: Ann\x92s Na\xe7\xe3o", "latin1"), { name: "Ann’s Nação" }],
  ])("%s", (saved, meant) => expect(read(saved)).toEqual(rulesOf(meant)));
});

const laughs = [..."abcdefghi"]
  .map((key, i, keys) => `${key}: &${key} [${Array(9).fill(i ? `*${keys[i - 1]}` : "x")}]`)
  .join("\n");

test.each([
  ["\n\nselfHael: yes", /^Line 3: .*"selfHael".*Did you mean "selfHeal"\?$/],
  ["defense: yes", /Did you mean "defence"/],
  ["healers: 2", /Did you mean "roles.healer"/],
  ["roles:\n  astronaut: 1", /^Line 2: .*"roles.astronaut".*roles.detective, roles.healer/],
  ["colour: red", /^Line 1: .*"colour".*The switches are .*selfHeal/],
  ["\nending: partiy", /^Line 2: "ending" cannot be "partiy".*wipeout.*Did you mean "parity"/],
  ["extends: midnite-crew", /^Line 1: "extends".*Did you mean "midnight-crew"/],
  ["extends: ./other.yaml", /^Line 1: "extends" cannot be/],
  ["extends: classic\ngame: reversal", /^Line 2: "game" cannot be "reversal"/],
  ["red: empty-zone", /^Line 1: "red".*"extends: reversal"/],
  ["roles:\n  detective: 1\n  healer: -1", /^Line 3: "roles.healer" cannot be -1.* a table/],
  ["revotes: 1.5", /"revotes" cannot be "1.5"/],
  ["badge: maybe", /"badge" cannot be "maybe". It takes true or false/],
  ["mafia: 1/0", /"mafia" cannot be/],
  ["roles: 2", /"roles" cannot be "2"/],
  ["nightOrder: [mafia, mafia, healer]", /"nightOrder".*once each/],
  ["badge:", /^Line 1: "badge" has no value/],
  ["selfHeal: yes\n\nself_heal: no", /^Line 3: "selfHeal" is given twice.*line 1/],
  ['{"tie": "lot",\n"tie": "lot"}', /^Line 2: "tie" is given twice/],
  ["extends: classic\nExtends: werewolf", /^Line 2: "extends" is given twice/],
  ["roles.healer: 1\nroles:\n  healer: 2", /^Line 3: "roles.healer" is given twice/],
  ["mafia:\n  7: 2\n  07: 3", /^Line 3: "mafia.7" is given twice/],
  ["__proto__: {badge: true}", /no switch called "__proto__"/],
  ["tie: lot\n---\ntie: nobody", /^Line 3: A second set/],
  ["tie: lot\nroles: {healer: 1\n", /^Line 2: This is not valid YAML or JSON/],
  ["tie = lot", /^Line 1: Expected a switch and its value/],
  ['{"format": "parlour-record", "moves": []}', /record of a game/],
  ["", /empty/],
  ["\uFEFF \r\n# nothing yet\r\n", /empty/],
  ["{\\rtf1\\ansi tie: lot}", /not plain text/],
  [Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), /not plain text/],
])("%j is refused", (saved, message) => {
  expect(() => read(saved)).toThrow(message);
  expect(() => read(saved, "zh")).toThrow(/\p{Script=Han}/u);
});

test.each([
  ["over 1 MB", `tie: lot\n#${"x".repeat(2 ** 20)}`, /too large/],
  ["nested lists", "[".repeat(500_000), /nesting/],
  ["nested blocks", `${"- ".repeat(400_000)}x`, /nesting/],
  ["a flood of keys", "a: 1\n".repeat(200_000), /entries/],
  ["a billion laughs", laughs, /aliases/],
  ["an alias inside itself", "roles: &a {healer: *a}", /aliases/],
])("%s is refused", (_, saved, message) => expect(() => read(saved)).toThrow(message));

test.each(PRESET_IDS)("%s is written and read back, with any name", (id) => {
  const name = fc.string({ unit: "binary", minLength: 1 }).filter((text) => text.trim() !== "");
  const isKept = (name) => {
    const rules = rulesOf({ extends: id, name });
    expect(read(writeRulesFile(rules, "zh"))).toEqual(rules);
    expect(read(JSON.stringify(rules))).toEqual(rules);
  };
  const awkward = ["null", "no", "a: b", "a：b", "#1", "a\n\tb", "x\nsay:y", "“x”"];
  fc.assert(fc.property(name, isKept), {
    seed: 1,
    numRuns: 20,
    examples: awkward.map((each) => [each]),
  });
});

test("a damaged file gives rules or a refusal, and nothing else", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."\n\t :-[]{},#&*!|>'\"%?/\\", "---\n", "<<: ", "&a ", "*a", "!!set ", "/*"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(12), piece), { maxLength: 5 });
  const sample = fc.constantFrom(CLEAN, JSON_TEXT, writeRulesFile(rulesOf("midnight-crew")));
  const damaged = fc.tuple(sample, edits).map(([text, list]) =>
    list.reduce((before, [at, cut, put]) => {
      const start = at % (before.length + 1);
      return before.slice(0, start) + put + before.slice(start + cut);
    }, text),
  );
  const outcomes = new Set();
  const isAnswered = (saved) => {
    try {
      const rules = read(saved);
      expect(rulesOf(rules)).toEqual(rules);
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.code).toBe("bad-rules");
      expect(error.message).toMatch(/^(Line \d+: |This file ).*[.?]$/s);
      outcomes.add("refused");
    }
  };
  fc.assert(fc.property(fc.oneof(damaged, damaged, fc.uint8Array()), isAnswered), {
    seed: 5,
    numRuns: 3000,
  });
  expect(outcomes.size).toBe(2);
});

test("a record opens with a byte order mark or as UTF-16, and not when cut short", () => {
  const text = '\uFEFF{"players": ["小明"]}\r\n';
  for (const bytes of [Buffer.from(text), utf16(text), utf16(text).swap16()]) {
    expect(readRecordFile(bytes)).toEqual({ players: ["小明"] });
  }
  expect(() => readRecordFile(Buffer.from(text.slice(0, -5)))).toThrow(
    expect.objectContaining({ code: "bad-record", message: expect.stringMatching(/cut short/) }),
  );
});
