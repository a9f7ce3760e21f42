import { expect, it } from "vitest";
import { resolveRules } from "../games/rules.ts";
import { readRulesFile } from "./read.ts";
import { roleCalled, roleNames } from "./role-names.ts";

const read = (text) => readRulesFile(Buffer.from(text));

it("gives no name to two roles", () => {
  expect(roleNames().filter(([name, role]) => roleCalled(name) !== role)).toEqual([]);
});

it.each([
  ["roles: {doctor: 2, Seer: 0}", { roles: { healer: 2, detective: 0 } }],
  ["werewolves: 3", { mafia: 3 }],
  ["roles:\n  werewolves: 3\n  witch: 1", { mafia: 3, roles: { witch: 1 } }],
  ["roles.Wolf King: 1", { roles: { enforcer: 1 } }],
  ["roles: {女巫: 1, 猎人: {8: 1, 12: 0}}", { roles: { witch: 1, hunter: { 8: 1, 12: 0 } } }],
  [
    "names: {seer: Oracle, villagers: Folk}",
    { names: { detective: "Oracle", townsperson: "Folk" } },
  ],
  [
    "nightOrder: seer, wild child, werewolves",
    { nightOrder: ["detective", "wild-child", "mafia"] },
  ],
])("reads %j", (text, meant) => {
  expect(read(text)).toEqual(resolveRules(meant).rules);
});

it.each([
  ["mafia: 2\ndoctor: 1", /^Line 2: .*Did you mean "roles.healer"/],
  ["roles:\n  seer: 1\n  detective: 2", /^Line 3: "roles.detective" is given twice/],
  ["roles:\n  villagers: 4", /^Line 2: .*takes no count/],
  ["roles:\n  werewolves: 3\n  wolf king: 1", /^Line 2: .*the plain ones or the whole pack/],
  ["werewolves: 3\nroles: {don: 1}", /^Line 1: .*the plain ones or the whole pack/],
])("refuses %j, and says why", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
