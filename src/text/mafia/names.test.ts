import { expect, it } from "vitest";
import { dayOf } from "../../../test/support/mafia.ts";
import { sentenceOf } from "./events.ts";
import { namesOf } from "./names.ts";

const rules = { theme: "classic", names: { townsperson: "Villager" } };

it("a table's own name is counted in a form that needs no plural", () => {
  const { after, count } = namesOf("en", rules).townsperson;
  expect([1, 6].map((number) => `${number} ${after(number)}`)).toEqual([
    "1 Villager",
    "6 × Villager",
  ]);
  expect([1, 6].map(count)).toEqual(["1 Villager", "6 playing Villager"]);
  expect(namesOf("zh", rules).townsperson.count(6)).toBe("6 名Villager");
});

it("so are the mafia who are left for a showdown", () => {
  const showdown = (names) => {
    const table = dayOf("MMTTT", { ending: "showdown", names }).verdict(4);
    return sentenceOf("en", table.view(), table.last("showdown-began"));
  };
  expect(showdown({ mafia: "Wolf" })).toMatch(/are left, and 2 playing Wolf\.$/);
  expect(showdown({})).toMatch(/are left, and 2 of the Mafia\.$/);
});
