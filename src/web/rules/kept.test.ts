import { expect, it } from "vitest";
import { keptRules } from "./kept.ts";
import { isKept, keptStore } from "./kept-store.ts";

it("knows rules that were kept with fewer switches, and leaves a later release's alone", () => {
  const later = { game: "mafia", roles: { astronaut: 1 } };
  keptStore.set([{ game: "mafia", name: "Ours", roles: { detective: 1, healer: 0 } }, later]);
  const [rules, ...others] = keptRules();
  expect([rules.name, isKept(rules), others]).toEqual(["Ours", true, []]);
  expect(isKept({ ...rules, roles: { ...rules.roles, hunter: 1 } })).toBe(false);
  expect(keptStore.get()[1]).toEqual(later);
});
