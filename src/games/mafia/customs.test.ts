import { expect, test } from "vitest";
import { matters } from "./customs.ts";
import { presets } from "./presets.ts";

const { classic } = presets;
const having = (roles) => ({ ...classic, roles: { ...classic.roles, ...roles } });

test.each([
  ["selfHeal", having({ healer: 0 }), classic],
  ["laterLooks", having({ detective: 0 }), classic],
  ["badge", having({ detective: 0, mayor: 1 }), classic],
  ["potions", classic, having({ witch: 1 })],
  ["selfSave", classic, having({ witch: { 14: 1 } })],
  ["doubleSave", having({ witch: 1, healer: 0 }), having({ witch: 1 })],
  ["lastShot", having({ hunter: 1 }), having({ enforcer: 1, cupid: 1 })],
  ["nightOrder", having({ detective: 0, healer: 0, hunter: 1 }), classic],
  ["names.witch", classic, having({ witch: 1 })],
  ["election", classic, { ...classic, captain: "double" }],
  ["passes", { ...classic, abstain: false }, classic],
])("%s is asked about only where it makes a difference", (key, idle, telling) => {
  expect([matters(idle, key), matters(telling, key)]).toEqual([false, true]);
});
