// Frames carry only what changed. A general JSON-patch library cost several times as much CPU.
import { isObject } from "../engine/plain.ts";

type Path = readonly (string | number)[];

/** A path and its new value, or a path alone to delete it. */
type Change = readonly [Path, unknown] | readonly [Path];

export type Patch = readonly Change[];

export function diff(before: unknown, after: unknown): Patch {
  const changes: Change[] = [];
  compare(before, after, [], changes);
  return changes;
}

function compare(
  before: unknown,
  after: unknown,
  path: (string | number)[],
  changes: Change[],
): void {
  const descend = (key: string | number, old: unknown, next: unknown): void => {
    path.push(key);
    compare(old, next, path, changes);
    path.pop();
  };
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    const first = changes.length;
    for (let index = 0; index < after.length; index++) {
      if (before[index] !== after[index]) descend(index, before[index], after[index]);
    }
    // A list that changed throughout is shorter sent whole.
    if (changes.length - first > Math.max(2, after.length / 2)) {
      changes.length = first;
      changes.push([[...path], after]);
    }
  } else if (isObject(before) && isObject(after)) {
    for (const key in after) if (before[key] !== after[key]) descend(key, before[key], after[key]);
    for (const key in before) if (!(key in after)) changes.push([[...path, key]]);
  } else if (before !== after) {
    changes.push(after === undefined ? [[...path]] : [[...path], after]);
  }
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
