// Files that a host could well write, each of which is read rightly or answered with its cause.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resolveRules } from "../games/rules.ts";
import { readRulesFile } from "./read.ts";
import { readRecordFile } from "./record.ts";

const rulesOf = (input) => resolveRules(input).rules;
/** One byte a character, to spell out what an old editor saved. */
const bytes = (text) => Buffer.from(text, "latin1");

function read(saved, language = "en") {
  const notes = [];
  const rules = readRulesFile(Buffer.from(saved), language, (note) => notes.push(note));
  return { rules, notes };
}

describe("a file that is not in UTF-8", () => {
  test.each([
    ["# Ours\r\nname: Torta de ma\xe7\xe3\r\n", "Torta de maçã"],
    ["# Ours\r\nname: Ir\xe1 \xe0s 9, irm\xe3\r\n", "Irá às 9, irmã"],
    ["# Ours\r\nname: \x93Ann\x92s\x94 \x96 5 \x80\r\n", "“Ann’s” – 5 €"],
    ["# Ours\r\nname: \xd6\xdc\xce\xe5\xcd\xed\xc9\xcf\r\n", "周五晚上"],
  ])("%j is read, with a note that its letters may be wrong", (saved, name) => {
    const { rules, notes } = read(bytes(saved));
    expect(rules).toEqual(rulesOf({ name }));
    expect(notes).toEqual([expect.stringMatching(/^Line 2: .*may be wrong.*UTF-8/)]);
  });

  test.each([
    ["GBK that is valid UTF-8 too", "\xd1\xa7\xd0\xa3"],
    ["GBK that passes for Greek and Cyrillic", "\xce\xb4\xd0\xa1"],
    ["GBK that is too short to tell", "\xbb\xa4\xca\xbf"],
    ["Windows-1251", "\xcc\xe0\xf4\xe8\xff"],
  ])("%s is never misread in silence", (_, place) => {
    const saved = bytes(`# Ours\r\nnames:\r\n  place: ${place}\r\n`);
    expect(read(saved).notes).toEqual([expect.stringMatching(/^Line 3: .*UTF-8/)]);
    expect(read(saved, "zh").notes).toEqual([expect.stringMatching(/^第 3 行.*UTF-8/)]);
  });

  test.each([
    ["ru", "\xcc\xe0\xf4\xe8\xff", "Мафия"],
    ["ja", "\x90\x6c\x98\x54\x91\xba", "人狼村"],
    ["ja", "Ann\x92s night", "Ann’s night"],
    ["fr", "For\xeat", "Forêt"],
  ])("a reader in %s gets that language's old encoding, with a note", (language, saved, name) => {
    const { rules, notes } = read(bytes(`name: ${saved}\r\n`), language);
    expect(rules.name).toBe(name);
    expect(notes).toEqual([expect.stringContaining("UTF-8")]);
  });

  test("one that mixes encodings is refused at the line", () => {
    const saved = bytes("name: Caf\xc3\xa9 cr\xc3\xa8me\nnames:\n  place: Caf\xe9\n");
    expect(() => read(saved)).toThrow(/^Line 3: .*UTF-8/);
  });

  test("a record is decoded in the same way", () => {
    const notes = [];
    const saved = bytes('{"players": ["Ma\xe7\xe3", "Jo\xe3o"]}');
    const record = readRecordFile(saved, "en", (note) => notes.push(note));
    expect(record).toEqual({ players: ["Maçã", "João"] });
    expect(notes).toEqual([expect.stringMatching(/UTF-8/)]);
  });
});

test.each(["Пятничная мафия", "Λύκοι", "ערב משחקים", "Café 狼人杀 🦊", "a+b ~{ab~}", "DJ Маша"])(
  "%s is read from UTF-8 and UTF-16 with no note",
  (name) => {
    const text = `# ${"规则".repeat(40)}\nname: ${name}\n`;
    const wide = () => Buffer.from(`\uFEFF${text}`, "utf16le");
    for (const saved of [`name: ${name}`, text, wide(), wide().swap16()]) {
      expect(read(saved)).toEqual({ rules: rulesOf({ name }), notes: [] });
    }
  },
);

test.each([
  ["names:\n\thealer: “Medic”", { names: { healer: "Medic" } }],
  ["names: {healer: ‘Medic’, place: „Hof“}", { names: { healer: "Medic", place: "Hof" } }],
  ["{“name”: “Friday”, “mafia”: 2}", { name: "Friday", mafia: 2 }],
  ["name: “Friday: round #2” # ours", { name: "Friday: round #2" }],
  ["name: ‘Ann’s night’", { name: "Ann’s night" }],
  ["name: “Cops” and “robbers”", { name: "“Cops” and “robbers”" }],
  ['name: "“Kept”"', { name: "“Kept”" }],
  ["roles：\n  医生：2\n  女巫:1", { roles: { healer: 2, witch: 1 } }],
  ["name: Friday # ours\nmafia: 2 #3 was too many", { name: "Friday", mafia: 2 }],
  ['name: "Round #2" #ours', { name: "Round #2" }],
  ["name: C# night", { name: "C# night" }],
  ['{"mafia": 2,// two\n"name": http://ours}', { mafia: 2, name: "http://ours" }],
])("%j is read as it was meant", (saved, meant) => {
  expect(read(saved)).toEqual({ rules: rulesOf(meant), notes: [] });
});

test.each([
  ["tie: lot\nname: Quiz night #12", /^Line 2: "name" is cut.*"#12".*quotes/],
  ["tie: lot\nname: Quiz night # 12", /^Line 2: "name" is cut.*"# 12"/],
  ["tie: lot\nname: #1 fans", /^Line 2: "name" is cut.*"#1 fans"/],
  ["names:\n  place: Flat #b", /^Line 2: "names.place" is cut/],
])("%j is read with a note", (saved, note) => {
  expect(read(saved).notes).toEqual([expect.stringMatching(note)]);
});

test.each([
  ["mafia：3\n医生：2", /^Line 2: .*"医生".*Did you mean "roles.healer"/],
  ["mafia: 3\nDoctor: 2", /^Line 2: .*"Doctor".*Did you mean "roles.healer"/],
  ["players: 12", /^Line 1: "players" .*whoever joins/],
  ["extends: reversal\nNumber of players: 8", /^Line 2: .*whoever joins/],
  ["人数：9", /^Line 1: "人数" .*whoever joins/],
  ["minPlayer: 6", /Did you mean "minPlayers"/],
  ["timer: 3 min", /^Line 1: "timer" .*Timers.*Set up[^?]*$/],
  ["day_time_limit: 300", /Timers.*Set up/],
  ["bots: 2", /^Line 1: "bots" .*lobby/],
  ["# Ours\nmafia:\n  6-8: 1\n  9-12: 2", /^Line 3: "6-8" .*Write 6\b/],
  ["roles:\n  witch:\n    5: 0\n    12+: 1", /^Line 4: "12\+" .*Write 12\b/],
  ["mafia: {5 to 7: 1}", /^Line 1: "5 to 7" .*Write 5\b/],
  ["mafia:\n  5: 1\n  8: two", /^Line 3: "mafia" /],
  ["mafia:\n  5: 1\n  large: 2", /^Line 3: "mafia" /],
])("%j is refused with its cause", (saved, message) => {
  expect(() => read(saved)).toThrow(message);
  expect(() => read(saved, "zh")).toThrow(/^第 \d 行/);
});

test("the parser has no lookbehind, with which Safari before 16.4 would not load it", () => {
  expect(readFileSync(new URL("parse.ts", import.meta.url), "utf8")).not.toMatch(/\(\?<[=!]/);
});
