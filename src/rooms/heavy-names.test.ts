import { expect, test, vi } from "vitest";
import { checkName } from "./names.ts";

test("a frame full of accents is refused before it is normalised", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  expect(() => checkName(`a${"\u0301\u0316".repeat(16_000)}`)).toThrow("long-name");
  const calls = normalize.mock.calls.length;
  normalize.mockRestore();
  expect(calls).toBe(0);
});
