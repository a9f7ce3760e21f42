import { expect, test, vi } from "vitest";
import { range } from "./engine/plain.ts";
import { resumeMatch, startMatch } from "./index.ts";

const players = ["Ann", "Ben", "Cat", "Dan", "Eve"];
const options = { rules: "classic", players, seed: "s" };
const refusal = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

test.each([
  [{ players: players.with(3, "x".repeat(2001)) }, /name in seat 3 is too long.* 2,?000 /],
  [{ seed: "x".repeat(10_001) }, /seed is too long.* 10,?000 /],
])("what is too long to deal with is refused, in a record too: %#", (change, message) => {
  expect(() => startMatch({ ...options, ...change })).toThrow(refusal("too-large", message));
  const record = { ...startMatch(options).record(), ...change };
  expect(() => resumeMatch(record)).toThrow(refusal("bad-record", message));
});

test("the longest name and seed are kept whole, and an emoji counts once", () => {
  const longest = { players: players.with(0, "🎲".repeat(2000)), seed: "🎲".repeat(10_000) };
  const record = startMatch({ ...options, ...longest }).record();
  expect(resumeMatch(record).record()).toMatchObject(longest);
});

test.each([
  ["classic", /At most 40/],
  ["reversal", /4 or 8/],
])("a crowd is refused by %s before any name is read", (rules, message) => {
  const read = vi.fn(() => "Ann");
  const crowd = Object.defineProperty(range(1000).map(String), 0, { get: read });
  expect(() => startMatch({ rules, players: crowd })).toThrow(refusal("bad-rules", message));
  expect(read).not.toHaveBeenCalled();
});

test("a huge name for the rules is refused without being taken apart", () => {
  const rules = { name: "x".repeat(100_000) };
  const split = vi.spyOn(String.prototype, Symbol.iterator);
  expect(() => startMatch({ rules, players })).toThrow(refusal("bad-rules", /1 to 80 characters/));
  const longest = Math.max(0, ...split.mock.contexts.map((text) => text.length));
  split.mockRestore();
  expect(longest).toBeLessThan(1000);
});

test("a refusal quotes only the start of a huge number", () => {
  const rules = { revotes: 10n ** 5000n };
  expect(() => startMatch({ rules, players })).toThrow(refusal("bad-rules", /^.{1,200}$/));
});
