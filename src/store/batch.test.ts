import { expect, it, onTestFinished, vi } from "vitest";
import { batched } from "./batch.ts";

it("lets the first item wait for company, and answers each in order", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const batches = [];
  const double = batched(
    async (items) => {
      batches.push(items);
      return items.map((item) => item * 2);
    },
    (first) => (first === 1 ? 15 : 0),
  );
  const answers = [double(1)];
  await vi.advanceTimersByTimeAsync(10);
  answers.push(double(2));
  await vi.advanceTimersByTimeAsync(5);
  answers.push(double(3));
  await vi.advanceTimersByTimeAsync(0);
  expect(await Promise.all(answers)).toEqual([2, 4, 6]);
  expect(batches).toEqual([[1, 2], [3]]);
});
