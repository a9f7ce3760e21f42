import { resolve } from "node:path";
import { expect, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { PRESET_IDS, resolveRules } from "../../src/games/rules.ts";
import { startServer } from "../support/server.ts";
import { expectMistake, json, output, saved } from "./parlour.ts";

test.each(["rules", "odds", "simulate", "replay"])("%s has help", async (command) => {
  expect(await output(command, "--help")).toMatch(
    new RegExp(`^Usage: parlour ${command}.*--json`, "s"),
  );
});

test("rules lists the presets, or those that fit a table", async () => {
  const list = await output("rules");
  for (const id of PRESET_IDS) expect(list).toContain(id);
  expect((await json("rules", "--players", "4")).map(({ id }) => id)).toEqual(["reversal"]);
});

test("rules explains a file, for tonight's head count", async () => {
  const text = await output("rules", "examples/friday-night.yaml", "--players", "13");
  expect(text).toContain("3 Mafia, 1 Detective, 2 playing Night Nurse and 7 Townspeople");
  expect(text).toContain("The vote is secret");
});

test.each(["midnight-crew", "reversal"])("%s is printed as files that read back", async (id) => {
  const { rules } = resolveRules(id);
  expect(await json("rules", id)).toEqual(rules);
  const yaml = `\uFEFF${await output("rules", id, "--yaml")}`.replaceAll("\n", "\r\n");
  expect(await json("rules", saved("RULES.TXT", Buffer.from(yaml, "utf16le")))).toEqual(rules);
});

test("odds gives the exact fraction, or a table by size", async () => {
  const nine = { players: 9, mafia: 3, town: { fraction: "13/32", probability: 13 / 32 } };
  expect(await json("odds", "mafia-vs-mob", "--players", "9")).toEqual(nine);
  expect((await json("odds", "mafia-vs-mob"))[3]).toEqual(nine);
  expect(await output("odds", "mafia-vs-mob")).toMatch(/^ +9 +3 +40\.6% .* 13\/32$/m);
});

test.each([
  ["rules clasic", /Did you mean "classic"/],
  ["rules no-such.yaml", /no-such.yaml: There is no such file/],
  ["rules examples", /a folder/],
  ["rules classic --players 4", /at least 5 players/],
  ["rules reversal --players 5 --json", /5/],
  ["rules classic --players many", /whole number/],
  ["odds classic --players 41 --json", /At most 40/],
  ["odds reversal --players 4", /for Mafia.*simulate/],
  ["odds", /missing.*rules/],
])("%s is a mistake", (words, message) => expectMistake(words.split(" "), message));

test.each([
  ["tie: lot\nself-hael: no", /wrong.yaml: Line 2: .*"self-hael".*"selfHeal"/],
  ["mafia: 20", /No table can play these rules. 20 mafia is too many/],
  ['"\\e[2J\\nx": 1', /no switch called " \[2J x"/],
])("a file of %j is a mistake", (text, message) =>
  expectMistake(["rules", saved("wrong.yaml", text), "--json"], message),
);

test("a file that the command line reads is only an unknown name to a server", async (t) => {
  const server = await startServer();
  t.onTestFinished(server.stop);
  const path = resolve("examples/friday-night.yaml");
  for (const rules of [path, { extends: path }]) {
    await expect(createRoom(server.url, { rules })).rejects.toMatchObject({ code: "bad-rules" });
  }
});
