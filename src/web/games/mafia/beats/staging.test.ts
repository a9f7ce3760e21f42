import { expect, test } from "vitest";
import { afterTalk } from "../../../../../test/support/mafia.ts";
import { isByHands } from "./staging.ts";

test("a narrator's lot is not shown with the count of an earlier ballot", () => {
  const tied = (revotes) =>
    afterTalk("MMTTTTT", { revotes, tie: "lot" }).votes({ 0: 3, 1: 4 }).advance();
  const [onPhones, byHands] = [tied(0), tied(1)];
  byHands.play({ type: "verdict", target: 3, narrated: "drawn" });
  expect(isByHands(onPhones.view(), onPhones.last("lynched"))).toBe(false);
  expect(isByHands(byHands.view(), byHands.last("lynched"))).toBe(true);
});
