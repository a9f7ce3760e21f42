// Frames carry only what changed. A general JSON-patch library cost several times as much CPU.
import { isObject } from "../engine/plain.ts";

type Path = readonly (string | number)[];

/** A path and its new value, or a path alone to delete it. */
type Change = readonly [Path, unknown] | readonly [Path];

export type Patch = readonly Change[];

/** The changes found so far, and where the search has got to. */
interface Search {
  readonly path: (string | number)[];
  readonly changes: Change[];
}

export function diff(before: unknown, after: unknown): Patch {
  const search: Search = { path: [], changes: [] };
  if (before !== after) compare(before, after, search);
  return search.changes;
}

function compare(before: unknown, after: unknown, search: Search): void {
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    compareLists(before, after, search);
  } else if (isObject(before) && isObject(after)) {
    for (const key in after) descend(key, before[key], after[key], search);
    for (const key in before) if (!(key in after)) descend(key, before[key], undefined, search);
  } else {
    const path = [...search.path];
    search.changes.push(after === undefined ? [path] : [path, after]);
  }
}

function compareLists(before: unknown[], after: unknown[], search: Search): void {
  const { path, changes } = search;
  const first = changes.length;
  for (let index = 0; index < after.length; index++) {
    descend(index, before[index], after[index], search);
  }
  // A list that changed throughout is shorter sent whole.
  if (changes.length - first > Math.max(2, after.length / 2)) {
    changes.length = first;
    changes.push([[...path], after]);
  }
}

function descend(key: string | number, before: unknown, after: unknown, search: Search): void {
  if (before === after) return;
  search.path.push(key);
  compare(before, after, search);
  search.path.pop();
}

/** Leaves `before` as it was, and shares with it whatever did not change. */
export function applyPatch<T>(before: T, patch: Patch): T {
  return patch.reduce<unknown>((value, change) => applyChange(value, change, 0), before) as T;
}

function applyChange(value: unknown, change: Change, depth: number): unknown {
  const [path, replacement] = change;
  const key = path[depth];
  if (key === undefined) return replacement;
  if (Array.isArray(value)) {
    const items = [...value];
    items[Number(key)] = applyChange(value[Number(key)], change, depth + 1);
    return items;
  }
  const fields = value as Record<string, unknown>;
  const next = { ...fields, [key]: applyChange(fields[key], change, depth + 1) };
  if (next[key] === undefined) delete next[key];
  return next;
}
