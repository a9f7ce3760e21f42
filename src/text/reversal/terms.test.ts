import { expect, test } from "vitest";
import { startMatch } from "../../index.ts";
import { termsOf } from "./terms.ts";

test("a name that reads as a word of the game is marked as a player's", () => {
  const players = ["Nobody", "You", "Supporters", "Dan"];
  const { name } = termsOf("en", startMatch({ rules: "reversal", players, seed: "names" }).view());
  expect([0, 1, 2, 3].map(name)).toEqual([
    "Player “Nobody”",
    "Player “You”",
    "Player “Supporters”",
    "Dan",
  ]);
});
