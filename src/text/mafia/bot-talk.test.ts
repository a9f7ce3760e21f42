import { expect, test } from "vitest";
import { range } from "../../engine/plain.ts";
import { readToken, WORDINGS } from "../../games/mafia/bots/reasons.ts";
import { LANGUAGES } from "../language.ts";
import { mafiaText } from "../messages/mafia.ts";
import { spokenText } from "./bot-talk.ts";

const players = [{ name: "Ann" }, { name: "$& <b>" }];

test.each(LANGUAGES)("every reason has several wordings in %s", (language) => {
  for (const type of Object.keys(mafiaText[language].botTalk)) {
    const isAboutSomeone = readToken(`bot:${type}#0`) === null;
    const lines = range(WORDINGS).map((wording) =>
      spokenText(`bot:${type}${isAboutSomeone ? "@1" : ""}#${wording}`, language, players),
    );
    expect(new Set(lines).size).toBeGreaterThanOrEqual(3);
    for (const line of lines) {
      expect(line).not.toContain("bot:");
      expect(line.includes("$& <b>")).toBe(isAboutSomeone);
    }
  }
});

test.each([
  ["en", "My eye is on Ann. Call it a hunch."],
  ["zh", "我重点怀疑Ann。就当是直觉吧。"],
] as const)("a speech of several reasons is spaced as %s is written", (language, speech) => {
  expect(spokenText("bot:pointing-at@0#0 bot:hunch#0", language, players)).toBe(speech);
});

test.each([
  "He snores",
  "",
  "bot:constructor#1",
  "bot:hunch@1#1",
  "bot:look-at@7#1",
  "a bot:hunch#1",
])("%j is left as it is", (text) => expect(spokenText(text, "en", players)).toBe(text));
