import fc from "fast-check";
import { expect, it } from "vitest";
import { applyPatch, diff } from "./patch.ts";

// Few keys and values, so that two draws often share a shape and the patch must go deep.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "a", true),
    fc.array(tie("json"), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom("a", "b", "0"), tie("json"), { noNullPrototype: true }),
  ),
}));

it("turns any JSON into any other, through the wire, leaving the first as it was", () => {
  const property = fc.property(json, json, (before, after) => {
    const untouched = structuredClone(before);
    const patch = JSON.parse(JSON.stringify(diff(before, after)));
    expect(applyPatch(before, patch)).toEqual(after);
    expect(before).toEqual(untouched);
    expect(diff(before, untouched)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it("carries one changed field as one change", () => {
  const players = [{ name: "Ann" }, { name: "Ben" }];
  const voted = [{ name: "Ann" }, { name: "Ben", vote: 0 }];
  expect(diff({ players }, { players: voted })).toEqual([[["players", 1, "vote"], 0]]);
});
