import { expect, test } from "vitest";
import { PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { linkTo, rulesInLink } from "./link.ts";

test.each(PRESET_IDS)("%s survives a link, under any name", (id) => {
  const { rules } = resolveRules({ extends: id, name: "周五 ??>>~ 🎲" });
  const link = new URL(linkTo(rules, "http://party.test:4040/parlour/"));
  expect(link.pathname).toBe("/parlour/");
  expect(rulesInLink(link.hash)).toEqual(rules);
  expect(rulesInLink(`${link.hash}).`)).toEqual(rules);
  expect(rulesInLink(link.hash.slice(0, -4))).toBeNull();
  expect(rulesInLink(link.hash.replace("=1.", "=2."))).toBeNull();
});

test("a link that was shared once opens for ever", () => {
  expect(rulesInLink("#rules=1.eyJnYW1lIjoibWFmaWEiLCJiYWRnZSI6dHJ1ZX0")).toMatchObject({
    game: "mafia",
    badge: true,
    mafia: "1/4",
    ending: "parity",
  });
});
