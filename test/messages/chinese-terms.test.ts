import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const FOLDER = new URL("../../locales/zh/", import.meta.url);

function* messagesIn(value, where) {
  if (typeof value === "string") yield { where, text: value };
  else for (const [key, part] of Object.entries(value)) yield* messagesIn(part, `${where}.${key}`);
}

const messages = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => [
    ...messagesIn(JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")), file.slice(0, -5)),
  ]);

const using = (words) =>
  messages.filter(({ text }) => words.test(text)).map(({ where, text }) => `${where}: ${text}`);

it("the mafia are 坏人, except where a theme or a preset gives its own name", () => {
  // A theme's names and narrator, a preset's title and blurb, and the list of themes.
  const themed = /^(mafia-names\.(themes|roles)|mafia-narration|app\.presets|rules\..*\.theme)\./;
  expect(using(/坏人/).length).toBeGreaterThan(0);
  expect(using(/黑手党|杀手|狼人|黑帮|匪徒|歹徒/).filter((line) => !themed.test(line))).toEqual([]);
});

it("Reversal's sides are 正方 and 反方", () => {
  expect(using(/正方/).length).toBeGreaterThan(0);
  expect(using(/(支持|赞成|拥护|反对)(方|派|阵营)/)).toEqual([]);
  // A nominee in Mafia has backers too.
  expect(using(/(支持|拥护|反对)者/).filter((line) => !line.startsWith("mafia"))).toEqual([]);
});
