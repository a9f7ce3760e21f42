import { expect, test } from "vitest";
import { PRESET_IDS } from "../../games/rules.ts";
import { LANGUAGES } from "../../text/language.ts";
import { homeText } from "../../text/messages/home.ts";
import { BOARDS, GROUPS } from "./catalogue.ts";

const tiles = GROUPS.flatMap(([, games]) => games);
const boards = tiles.flatMap((game) => BOARDS[game] ?? []);

test("every preset is on the home page, once", () => {
  expect([...tiles, ...boards].sort()).toEqual([...PRESET_IDS].sort());
});

test.each(LANGUAGES)("every board has its label in %s", (language) => {
  expect(Object.keys(homeText[language].boards)).toEqual(boards);
});
