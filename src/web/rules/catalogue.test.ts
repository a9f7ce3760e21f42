import { expect, test } from "vitest";
import { PRESET_IDS } from "../../games/rules.ts";
import { LANGUAGES } from "../../text/language.ts";
import { homeText } from "../../text/messages/home.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { BOARDS, groupsIn } from "./catalogue.ts";

const tilesIn = (language) => groupsIn(language).flatMap(([, games]) => games);
const boards = tilesIn("en").flatMap((game) => BOARDS[game] ?? []);

const KNOWN_FIRST = {
  en: "classic",
  zh: "langrensha",
  ja: "jinro",
  ru: "city",
  fr: "village",
  de: "village",
  es: "village",
  pt: "classic",
};

test.each(LANGUAGES)("in %s every preset is on the home page once, the best known first", (tag) => {
  expect([...tilesIn(tag), ...boards].sort()).toEqual([...PRESET_IDS].sort());
  expect(tilesIn(tag)[0]).toBe(KNOWN_FIRST[tag] ?? ABOUT[tag].game);
});

test.each(LANGUAGES)("every board has its label in %s", (language) => {
  expect(Object.keys(homeText[language].boards)).toEqual(boards);
});
