// Helpers for the plain, readonly JSON that games and rooms are made of.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The item at an index that is known to be in range. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index}`);
  return item;
}

/** As `{ ...value, ...changes }`, for what every move runs: there V8 takes several times as long. */
export function amend<T extends object>(value: T, changes: Partial<T>): T {
  return Object.assign({}, value, changes);
}

/** A deep copy of JSON, several times quicker than `structuredClone` on views. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    const inner = result[key];
    if (typeof inner === "object") result[key] = copy(inner);
  }
  return result;
}

/**
 * Whether two pieces of JSON are equal, whatever the order of their keys. It makes no garbage,
 * for a server calls it at every move.
 */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!isSame(a[index], b[index])) return false;
    return true;
  }
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!Object.hasOwn(b, key) || !isSame(a[key], b[key])) return false;
  for (const key in b) if (!Object.hasOwn(a, key)) return false;
  return true;
}

/** The numbers from 0 up to, and not including, `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An emoji is one character to its writer and two units to `length`. Huge text is not read. */
export function isLongerThan(text: string, characters: number): boolean {
  if (text.length <= characters) return false;
  return text.length > characters * 2 || [...text].length > characters;
}
