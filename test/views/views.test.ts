// Pins what every viewer, the narrator too, is shown at every move of thousands of games. The
// digests were made with release 0.1.0. If one fails, a saved game would replay differently, or a
// viewer would be shown something new: see `ADDED_FIELDS`.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { digestOf } from "./digest.ts";

const pins = readFileSync(new URL("../fixtures/views-r1.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(pins)("$name shows every viewer what it always has", (pin) => {
  expect(digestOf(pin, 1)).toBe(pin.digest);
});
