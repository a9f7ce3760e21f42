// Whole games in every language, under several themes and a table's own names.

import { expect, test } from "vitest";
import { LANGUAGES, listOf, numberIn } from "../../src/text/language.ts";
import { choiceBetween } from "../../src/text/mafia/narration/calls.ts";
import { mafiaText } from "../../src/text/messages/mafia.ts";
import { sentencesOf } from "../../src/text/speech.ts";
import { samplesIn } from "../support/samples.ts";
import { faultsIn } from "../support/wording.ts";

const TYPED = /Alex\d*|Sam|Ratz|Zorro|Muggle|Gotham|Ann|Ben|Cat|Dan|Eve|Fay|Gus|Hal/g;
const BOTH_GENDERS = /\p{L}(\((e|a|in|а|ла)\)|\/(a|in)\b|[·*:](e|in)\b|@)/u;

test.each(LANGUAGES)("games are told in %s with no fault that a pattern can find", (language) => {
  const said = Object.values(samplesIn(language)).flat();
  expect(said.length).toBeGreaterThan(1000);
  const isWrong = (text) => faultsIn(language).test(text) || BOTH_GENDERS.test(text);
  expect(said.filter((sentence) => isWrong(sentence.replace(TYPED, "N")))).toEqual([]);
});

test("a list with commas alone has no word in it", () => {
  const lists = LANGUAGES.map((language) => listOf(language, ["A", "B", "C"], "commas"));
  expect(new Set(lists)).toEqual(new Set(["A, B, C", "A、B、C"]));
  expect(choiceBetween("es", ["Ana", "Luis", "Óscar"])).toBe("¿Ana, Luis u Óscar?");
});

test.each([
  [["Il dit «\u00a0non.\u00a0»", "Qui\u00a0?"], " "],
  [["Sie sagt „nein.“", "Wer?"], " "],
  [["「いいえ。」", "誰？"], ""],
])("a voice keeps a closing quotation mark with its sentence: %j", (sentences, gap) => {
  expect(sentencesOf(sentences.join(gap))).toEqual(sentences);
});

test("a voice is not given the marks at which a long word may break", () => {
  expect(sentencesOf("Dorf\u00adbewohner, wacht auf.")).toEqual(["Dorfbewohner, wacht auf."]);
});

test.each(["de", "es", "fr", "pt", "ru"])("half a vote has a comma in %s", (language) => {
  const { screens } = mafiaText[language];
  const values = { votes: 1.5, captain: "X" };
  const said = [
    screens.firstTime.stand(values),
    screens.vote.weight(values),
    numberIn(language, 1.5),
  ];
  for (const words of said) expect(words).toContain("1,5");
});
