// A list that grows and shrinks at one end without being copied, so that a long log folds in
// linear time.

export type Stack<T> = { readonly top: T; readonly rest: Stack<T> } | null;

export function pushed<T>(rest: Stack<T>, top: T): Stack<T> {
  return { top, rest };
}

/** The first item is the bottom one. */
export function stackOf<T>(items: readonly T[]): Stack<T> {
  return items.reduce<Stack<T>>(pushed, null);
}

export function itemsOf<T>(stack: Stack<T>): T[] {
  const items: T[] = [];
  for (let link = stack; link; link = link.rest) items.push(link.top);
  return items.reverse();
}
