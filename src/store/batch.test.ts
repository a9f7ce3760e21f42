import { expect, it, onTestFinished, vi } from "vitest";
import { batched } from "./batch.ts";

it("lets items wait for company, unless one is in a hurry, and answers each in order", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const batches = [];
  const double = batched(
    async (items) => {
      batches.push(items);
      return items.map((item) => item * 2);
    },
    (item) => (item === 4 ? 0 : 15),
  );
  const answers = [double(1)];
  await vi.advanceTimersByTimeAsync(10);
  answers.push(double(2));
  await vi.advanceTimersByTimeAsync(6);
  answers.push(double(3), double(4));
  await vi.advanceTimersByTimeAsync(0);
  expect(await Promise.all(answers)).toEqual([2, 4, 6, 8]);
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
