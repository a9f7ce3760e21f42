// The tools that check and compile locales/, on small projects of their own.

import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { compileLocales } from "../../scripts/messages/compile.js";
import { faultsIn, describe as inWords, readLocales } from "../../scripts/messages/read.js";
import { unusedMessages } from "../../scripts/messages/unused.js";

const ENGLISH = {
  hello: "Hello",
  turn: "{name}'s turn",
  votes: "{count, plural, one {# vote} other {# votes}}",
  tales: ["{who} fell in {place}.", "{who} is gone."],
};

const RUSSIAN = {
  hello: "Привет",
  turn: "Ходит {name}",
  votes: "{count, plural, one {# голос} few {# голоса} other {# голосов}}",
  tales: ["{who}: конец.", "{place} прощается: {who}."],
};

/** A project with these messages in Russian, given as JSON or as a file's bytes. */
function projectWith(russian, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-messages-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const all = {
    "locales/en/language.json": { name: "English", tag: "en", region: "en-GB" },
    "locales/ru/language.json": { name: "Русский", tag: "ru", region: "ru-RU" },
    "locales/en/game.json": ENGLISH,
    "locales/ru/game.json": russian,
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  for (const name of ["message.ts", "forms.ts"]) {
    cpSync(join("src/text", name), join(folder, name));
  }
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return {
    folder,
    faults: () => faultsIn(readLocales(join(folder, "locales"))).map(inWords),
    compile: () => compileLocales(join(folder, "locales"), join(folder, "messages")),
  };
}

describe("the check", () => {
  it("passes a whole translation, with or without a byte order mark", () => {
    expect(projectWith(RUSSIAN).faults()).toEqual([]);
    expect(projectWith(`\ufeff${JSON.stringify(RUSSIAN)}\r\n`).faults()).toEqual([]);
  });

  it.each([
    [{ hello: undefined }, /^missing: ru.game.json hello/],
    [{ hello: "" }, /^missing: ru.game.json hello/],
    [{ tales: ["{who}."] }, /^missing: ru.game.json tales.1/],
    [{ bye: "Пока" }, /^unused: ru.game.json bye/],
    [{ turn: "Ходит {name" }, /^malformed: ru.game.json turn/],
    [{ votes: "{count, plural, one {# голос}}" }, /^malformed: .*'other'/],
    [{ votes: "{count, plural, two {#} other {#}}" }, /^malformed: .*two/],
    [{ hello: { formal: "Здравствуйте" } }, /^malformed: .*must be text/],
    [{ tales: "{who}." }, /^malformed: .*must be a group/],
    [{ turn: "Ходит {name} {who}" }, /^placeholder: .*no \{who\}/],
    [{ turn: "Ваш ход" }, /^placeholder: .*\{name\} is left out/],
    [{ tales: ["{place}.", "{who}."] }, /^placeholder: .*tales.0: \{who\} is left out/],
    [{ votes: "{count, select, true {да} other {нет}}" }, /^placeholder: .*is a number/],
  ])("finds the fault in %j", (change, fault) => {
    expect(projectWith({ ...RUSSIAN, ...change }).faults()).toEqual([expect.stringMatching(fault)]);
  });

  it.each([
    ['{"hello": "Привет",}', /ru.game.json is not JSON/],
    [Buffer.from(JSON.stringify(RUSSIAN), "utf16le"), /ru.game.json is not JSON in UTF-8/],
  ])("names a file that cannot be read", (content, fault) => {
    expect(projectWith(content).faults).toThrow(fault);
  });

  it("finds the English that no code reads", () => {
    const { folder, compile } = projectWith(RUSSIAN, {
      "tsconfig.json": { compilerOptions: { strict: true, types: [], lib: ["es2023"] } },
      "screen.ts": `import text from "./messages/en/game.ts";
        const { hello } = text;
        export const said = (key: "votes") => [hello, text[key], text.tales];`,
    });
    compile();
    const unused = unusedMessages(join(folder, "tsconfig.json"), join(folder, "messages/en"));
    expect(unused.map(({ where }) => where)).toEqual(["en/game.json turn"]);
  });
});

describe("compiled messages", () => {
  async function compiled(russian) {
    const { folder, compile } = projectWith(russian);
    compile();
    return (await import(join(folder, "messages/game.ts"))).gameText;
  }

  it("count as their language does", async () => {
    const { ru } = await compiled(RUSSIAN);
    expect([1, 3, 5].map((count) => ru.votes({ count }))).toEqual([
      "1 голос",
      "3 голоса",
      "5 голосов",
    ]);
  });

  it("fall back to English, which still counts as English", async () => {
    const { ru } = await compiled({ hello: "Привет" });
    expect([ru.hello, ru.votes({ count: 21 })]).toEqual(["Привет", "21 votes"]);
  });

  it("take a name as a value, and isolate one that runs from right to left", async () => {
    const { en } = await compiled(RUSSIAN);
    expect(en.turn({ name: "{count} $& '" })).toBe("{count} $& ''s turn");
    expect(en.turn({ name: "سارة" })).toBe("\u2068سارة\u2069's turn");
  });

  it("are not made from a message that is wrong", () => {
    expect(projectWith({ turn: "{nom}" }).compile).toThrow(/ru.game.json turn/);
  });
});

describe("a language's grammar", () => {
  const of = { мафия: "мафии", "le *": "du *", "*ск": "*ска", "*": "«*»" };
  const withForms = (turn, forms = { of }) =>
    projectWith({ ...RUSSIAN, turn }, { "locales/ru/forms.json": forms });

  async function said(turn, names) {
    const { folder, compile } = withForms(turn);
    compile();
    const { ru } = (await import(join(folder, "messages/game.ts"))).gameText;
    return names.map((name) => ru.turn({ name }));
  }

  it("puts a value in the form of the first pattern that fits", async () => {
    const names = ["мафия", "le village", "Омск", "Коты $& *"];
    expect(await said("Ход {name, form, of}", names)).toEqual([
      "Ход мафии",
      "Ход du village",
      "Ход Омска",
      "Ход «Коты $& *»",
    ]);
  });

  it("gives a capital, with or without a form", async () => {
    expect(await said("{name, capital}: {name, capital, of}", ["мафия", "коты"])).toEqual([
      "Мафия: Мафии",
      "Коты: «Коты»",
    ]);
  });

  it.each([
    ["{name, form, to}", {}, /^malformed: ru.game.json turn: forms.json has no form "to"/],
    ["{name, form}", {}, /^malformed: ru.game.json turn: .*no form ""/],
    ["{name}", { of }, /^unused: ru.forms.json of/],
    ["{name, form, of}", { of: { "*": "*", a: "b" } }, /^malformed: .*must come last/],
    ["{name, form, of}", { of: { "* *": "*" } }, /^malformed: .*more than one/],
    ["{name, form, of}", { of: "de *" }, /^malformed: .*group of patterns/],
  ])("finds the fault in %s with %j", (turn, forms, fault) => {
    expect(withForms(turn, forms).faults()).toEqual([expect.stringMatching(fault)]);
  });
});

it.each([
  [["Ночь.", ""], ["Ночь."]],
  [
    ["Раз.", "Два.", "Три."],
    ["Раз.", "Два.", "Три."],
  ],
  [[], ["Dusk.", "Dark."]],
])("a narrator with the lines %j says only %j", async (lines, heard) => {
  const { folder, compile } = projectWith(RUSSIAN, {
    "locales/en/reversal.json": { narration: { nights: ["Dusk.", "Dark."] } },
    "locales/ru/reversal.json": { narration: { nights: lines } },
  });
  compile();
  const { reversalText } = await import(join(folder, "messages/reversal.ts"));
  expect(reversalText.ru.narration.nights).toEqual(heard);
});

it.each([
  ["language.json", { name: "Русский", tag: "ru", region: "ru_RU" }, /ru.language.json.*"pt-BR"/],
  ["forms.json", "null", /ru.forms.json must be a group/],
])("a %s that cannot be used is named", (file, content, fault) => {
  expect(projectWith(RUSSIAN, { [`locales/ru/${file}`]: content }).faults).toThrow(fault);
});

it("a file that is half translated keeps what it has, and English for the rest", async () => {
  const { folder, compile } = projectWith(RUSSIAN, {
    "locales/en/mafia-names.json": { wins: { town: "Win." }, roles: { fox: { does: "Hide." } } },
    "locales/ru/mafia-names.json": { wins: { town: "Победите." } },
    "locales/en/reversal.json": { narration: { ends: { won: "Won." } } },
    "locales/ru/reversal.json": { narration: { ends: ["Конец."] } },
  });
  compile();
  const { mafiaCardsText } = await import(join(folder, "messages/mafia-cards.ts"));
  const { reversalText } = await import(join(folder, "messages/reversal.ts"));
  expect(mafiaCardsText.ru).toEqual({
    wins: { town: "Победите." },
    roles: { fox: { does: "Hide." } },
  });
  expect(reversalText.ru.narration.ends).toEqual({ won: "Won." });
});
