import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Phrases that have lost a guest who reads English as a second language. */
const HARD = [
  /carry on/i,
  /the floor/i,
  /by lot|lots are drawn|short straw/i,
  /steer as|to steer/i,
  /\bsharp\b/i,
  /blind odds/i,
  /\bthe (dim |dark )?strip\b|this strip/i,
  /for any news|leave no mark|until dawn$|needed to move on/i,
  /nights running|rest my case|stand trial|\babandon/i,
];

/** A narrator may be as arch as it likes, and so may a bot. */
const isSpeech = (key: string) => /narration|botTalk/.test(key);

function* messagesIn(value, key: string) {
  if (typeof value === "string") yield [key, value];
  else for (const [name, part] of Object.entries(value)) yield* messagesIn(part, `${key}.${name}`);
}

test("no button, prompt or error has a phrase that is known to lose readers", () => {
  const hard = readdirSync("locales/en")
    .flatMap((file) => [
      ...messagesIn(JSON.parse(readFileSync(`locales/en/${file}`, "utf8")), file),
    ])
    .filter(([key, words]) => !isSpeech(key) && HARD.some((phrase) => phrase.test(words)));
  expect(hard).toEqual([]);
});
