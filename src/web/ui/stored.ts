export interface Stored<T> {
  /** What was saved, or null if nothing was or it is not a `T`. */
  get(): T | null;
  /** False if the value will last only as long as this page. */
  set(value: T): boolean;
  clear(): void;
}

// `localStorage` throws in private windows and when it is full. These keep the page working.
const unsaved = new Map<string, string | null>();

function read(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** One value that this browser keeps. A new shape takes a new `version`, and so a new key. */
export function stored<T>(
  name: string,
  version: number,
  is: (value: unknown) => value is T,
): Stored<T> {
  const key = `parlour.${name}.v${version}`;
  return {
    get(): T | null {
      try {
        const value: unknown = JSON.parse(read(key) ?? "null");
        return is(value) ? value : null;
      } catch {
        return null;
      }
    },
    set: (value: T): boolean => write(key, JSON.stringify(value)),
    clear: (): void => void write(key, null),
  };
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isFlag(value: unknown): value is boolean {
  return typeof value === "boolean";
}
