import { useLayoutEffect, useState } from "preact/hooks";

/** A value that belongs to the whole page, such as its language. */
export interface Shared<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function shared<T>(first: T): Shared<T> {
  let value = first;
  const listeners = new Set<() => void>();
  return {
    get: (): T => value,
    set(next: T): void {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Draws the component again whenever the source says that it has changed. */
export function useChanges(source: Pick<Shared<unknown>, "subscribe">): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => source.subscribe(() => setCount((count) => count + 1)), [source]);
}

export function useShared<T>(source: Shared<T>): T {
  useChanges(source);
  return source.get();
}
