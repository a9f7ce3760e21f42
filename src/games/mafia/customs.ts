// Which switches make a difference to a deck, so that a host is asked about no others.

import { hasEffect, hasPower, ROLES } from "./roles/index.ts";
import type { Effect } from "./roles/role.ts";
import { type MafiaRules, type RoleId, rolesUnder } from "./rules.ts";

type Test = (dealt: readonly RoleId[], rules: MafiaRules) => boolean;

/** Whether the deck holds a power with each of these effects. */
const holds =
  (...effects: Effect[]): Test =>
  (dealt) =>
    effects.every((effect) => dealt.some((role) => hasEffect(role, effect)));

/** A switch that is not listed always matters. */
const MATTERS_IF: Readonly<Record<string, Test>> = {
  selfHeal: holds("heal"),
  repeatHeal: holds("heal"),
  firstLook: holds("investigate"),
  laterLooks: holds("investigate"),
  potions: holds("save", "poison"),
  selfSave: holds("save"),
  doubleSave: holds("save", "heal"),
  lastShot: (dealt) =>
    dealt.some((role) => ROLES[role].shoots) &&
    dealt.some((role) => hasEffect(role, "poison") || hasEffect(role, "link")),
  badge: (dealt, rules) =>
    dealt.some((role) => {
      const mayShow = (badge: boolean): unknown => ROLES[role].mayShow?.({ ...rules, badge });
      return mayShow(true) !== mayShow(false);
    }),
  nightOrder: (dealt) => dealt.filter(hasPower).length > 1,
  election: (_, { captain }) => captain !== "none",
  defence: (_, { nominations }) => nominations !== "none",
  passes: (_, { abstain }) => abstain,
  runoff: (_, { revotes }) => revotes > 0,
} satisfies Partial<Record<keyof MafiaRules, Test>>;

/** `key` is a path such as `names.healer`. A role that any size of table is dealt counts. */
export function matters(rules: MafiaRules, key: string): boolean {
  const dealt = rolesUnder(rules);
  const [group, inner = ""] = key.split(".");
  if (group === "names" && inner in ROLES) return dealt.some((role) => role === inner);
  return MATTERS_IF[key]?.(dealt, rules) ?? true;
}
