import { expect, test } from "vitest";
import { estimate } from "./interval.ts";

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])("%i of %i lies between %f and %f", (wins, games, low, high) => {
  expect(estimate(wins, games)).toEqual({
    share: wins / games,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});
