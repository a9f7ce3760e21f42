// A game lists its switches as data. That one list checks rules, and drives the editor, the
// reader of rules files and the JSON Schema.
import { isLongerThan, isObject } from "./plain.ts";
import { type Allowed, refusal } from "./refusal.ts";

export type Switch =
  | Exclude<Allowed, { kind: "group" }>
  /** Its keys merge into the preset's one by one. */
  | { kind: "group"; switches: Switches };

export type Switches = Readonly<Record<string, Switch>>;

export const flag: Switch = { kind: "flag" };
/** A count, a share of the players such as "1/3", or a table from table size to count. */
export const share: Switch = { kind: "share" };
/** A count or a table from table size to count, either of which may give none. */
export const cards: Switch = { kind: "cards" };
export const choice = (...values: string[]): Switch => ({ kind: "choice", values });
export const order = (...values: string[]): Switch => ({ kind: "order", values });
export const count = (least: number, most: number): Switch => ({ kind: "count", least, most });
export const text = (most: number): Switch => ({ kind: "text", most });
export const group = (switches: Switches): Switch => ({ kind: "group", switches });

export const MOST_PLAYERS = 40;

export const FRACTION = /^[1-9]\d{0,2}\/[1-9]\d{0,2}$/;

/** Lays checked changes over a set of rules, or throws `bad-rules` naming the key. */
export function withSwitches(
  base: object,
  changes: Readonly<Record<string, unknown>>,
  switches: Switches,
  path = "",
): Record<string, unknown> {
  const merged: Record<string, unknown> = { ...base };
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    const key = path + name;
    const spec = Object.hasOwn(switches, name) ? switches[name] : undefined;
    if (!spec) {
      const allowed = Object.keys(switches).map((known) => path + known);
      throw refusal("bad-rules", { type: "unknown-switch", key: key.slice(0, 60), allowed });
    }
    if (!fits(spec, value)) {
      const reason = { key, value: excerpt(value), allowed: allowedBy(spec) };
      throw refusal("bad-rules", { type: "bad-switch", ...reason });
    }
    merged[name] =
      spec.kind === "group" && isObject(value)
        ? withSwitches(merged[name] ?? {}, value, spec.switches, `${key}.`)
        : structuredClone(value);
  }
  return merged;
}

function fits(spec: Switch, value: unknown): boolean {
  switch (spec.kind) {
    case "flag":
      return typeof value === "boolean";
    case "choice":
      return typeof value === "string" && spec.values.includes(value);
    case "count":
      return isCount(value, spec.least, spec.most);
    case "text":
      return typeof value === "string" && !isLongerThan(value, spec.most) && value.trim() !== "";
    case "order":
      return (
        Array.isArray(value) &&
        value.length <= spec.values.length &&
        new Set(value).size === value.length &&
        [...value].every((item) => spec.values.includes(item))
      );
    case "share":
      return typeof value === "string" ? FRACTION.test(value) : isCountBySize(value, 1);
    case "cards":
      return isCountBySize(value, 0);
    case "group":
      return isObject(value);
  }
}

function isCount(value: unknown, least: number, most: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

function isCountBySize(value: unknown, least: number): boolean {
  if (!isObject(value)) return isCount(value, least, MOST_PLAYERS);
  const rows = Object.entries(value);
  const isRow = ([size, number]: [string, unknown]): boolean =>
    /^[1-9]\d?$/.test(size) && Number(size) <= MOST_PLAYERS && isCount(number, least, MOST_PLAYERS);
  return rows.length > 0 && rows.every(isRow);
}

function allowedBy(spec: Switch): Allowed {
  return spec.kind === "group" ? { kind: "group", keys: Object.keys(spec.switches) } : spec;
}

/** Enough of a wrong value for its author to know it again. */
export function excerpt(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "[…]";
  return isObject(value) ? "{…}" : String(value).slice(0, 40);
}
