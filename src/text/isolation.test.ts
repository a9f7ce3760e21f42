import { expect, it } from "vitest";
import { playedOut } from "../../test/support/recaps.ts";
import { resumeMatch } from "../index.ts";
import { tell as tellMafia } from "../web/games/mafia/recap.ts";
import { textOf } from "../web/games/recap/text.ts";
import { tell as tellReversal } from "../web/games/reversal/recap.ts";
import { happeningSentence, inHindsight } from "./mafia/hindsight.ts";
import { narrate } from "./mafia/narration/index.ts";
import { isolated } from "./message.ts";
import { storyOf } from "./reversal/events.ts";

const NAMES = "נועה תמר אבי דנה יוסי רות גיל שרה עמית מאיה אורי לאה".split(" ");
const ISOLATED_NAME = /\u2068\p{Script=Hebrew}+\u2069/gu;

function textsOf(language, view) {
  const tell = view.game === "mafia" ? tellMafia : tellReversal;
  const headings = { winners: "", others: "", story: "" };
  const recap = textOf(language, { ...tell(language, view, null), title: "", facts: [], headings });
  if (view.game !== "mafia") return [recap, ...storyOf(language, view)];
  const spoken = view.events.flatMap((beat) => narrate(view, { language, seed: "room", beat }));
  const story = inHindsight(view).map((told) => happeningSentence(language, view, told));
  return [recap, ...story, ...spoken.map(({ text }) => text)];
}

it.each([
  ["killer-in-the-night", 8, "en"],
  ["langrensha", 12, "zh"],
  ["masquerade", 12, "en"],
  ["reversal", 4, "zh"],
  ["reversal", 8, "en"],
])("each Hebrew name stands by itself in %s for %i, in %s", (rules, size, language) => {
  const level = rules === "killer-in-the-night" ? "sharp" : "random";
  const view = resumeMatch(playedOut(rules, NAMES.slice(0, size), "hebrew", level)).view();
  const texts = textsOf(language, view).filter((text) => /\p{Script=Hebrew}/u.test(text));
  expect(texts.length).toBeGreaterThan(10);
  // An isolate round a whole list would turn it about, so none may be left over either.
  const isLoose = (text) => /[\p{Script=Hebrew}\u2068]/u.test(text.replace(ISOLATED_NAME, ""));
  expect(texts.filter(isLoose)).toEqual([]);
});

it.each([
  ["Arabic", "محمد"],
  ["Adlam", "\u{1e900}\u{1e922}"],
  ["a pasted override", "\u202eoops"],
  ["pasted text that holds an isolate", "שלום \u2068Ann\u2069 שלום"],
])("%s is isolated too, and only once", (_, text) => {
  expect(isolated(text)).toBe(`\u2068${text}\u2069`);
  expect(isolated(isolated(text))).toBe(isolated(text));
});
