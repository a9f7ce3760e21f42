// The rules that this browser keeps, newest first. They are stored with every switch, so that a
// changed preset cannot change them.
import { isSame } from "../../engine/plain.ts";
import type { Rules } from "../../games/index.ts";
import { resolveRules } from "../../games/rules.ts";
import { keptStore } from "./kept-store.ts";

/** Null for what a later Parlour kept, which is left on the shelf for it. */
function known(item: unknown): Rules | null {
  try {
    return resolveRules(item).rules;
  } catch {
    return null;
  }
}

export function keptRules(): Rules[] {
  const items = keptStore.get() ?? [];
  // An earlier release kept fewer switches. They are filled in, so that `isKept` knows the rules.
  const filled = items.map((item) => known(item) ?? item);
  if (!isSame(items, filled)) keptStore.set(filled);
  return items.flatMap((item) => known(item) ?? []);
}

/** Takes the place of rules of the same name. False if the browser would not store them. */
export function keepRules(rules: Rules): boolean {
  return keptStore.set([rules, ...othersThan(rules)]);
}

/** Whether keeping these would put out different rules of the same name. */
export function wouldDisplace(rules: Rules): boolean {
  const isNamesake = (kept: Rules): boolean => kept.name === rules.name && !isSame(kept, rules);
  return rules.name !== undefined && keptRules().some(isNamesake);
}

export function forgetRules(rules: Rules): void {
  keptStore.set(othersThan(rules));
}

function othersThan(rules: Rules): unknown[] {
  const isIt = (other: Rules | null): boolean =>
    rules.name === undefined ? isSame(other, rules) : other?.name === rules.name;
  return (keptStore.get() ?? []).filter((item) => !isIt(known(item)));
}
