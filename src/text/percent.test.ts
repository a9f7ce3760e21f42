import { expect, test } from "vitest";
import { percent, percentIn } from "./percent.ts";

test.for([
  [0, "0%", "0.0%"],
  [0.0004, "<1%", "<0.1%"],
  [0.004, "<1%", "0.4%"],
  [8 / 35, "23%", "22.9%"],
  [0.996, ">99%", "99.6%"],
  [0.9996, ">99%", ">99.9%"],
  [1, "100%", "100.0%"],
])("%d is %s, or %s", ([share, whole, tenths]) => {
  expect([percent(share), percent(share, 1)]).toEqual([whole, tenths]);
});

test("a page spaces the sign as its language does", () => {
  expect([percentIn("en", 0.63), percentIn("de", 0.001)]).toEqual(["63%", "<1\u00a0%"]);
});
