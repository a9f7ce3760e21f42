import { expect, it } from "vitest";
import { batched } from "./batch.ts";

it("gathers what arrives during a write into the next, and answers each in order", async () => {
  const batches = [];
  const late = [];
  const double = batched(async (items) => {
    if (batches.push(items) === 1) late.push(double(3), double(4));
    return items.map((item) => item * 2);
  });
  expect(await Promise.all([double(1), double(2)])).toEqual([2, 4]);
  expect(await Promise.all(late)).toEqual([6, 8]);
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
