// The browser's Back closes whatever was opened last. Each open thing has an entry in the history
// for Back to use up, at the page's own address and marked with its depth.
//
// Closing a thing by other means leaves its entry for the next to use. Going back by script takes
// time, and would race with whatever the tap did next.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

interface Layer {
  readonly order: number;
  readonly onBack: () => void;
}

let layers: readonly Layer[] = [];
let opened = 0;
let isGoingBack = false;

function entry(): { readonly address: string; readonly depth: number } {
  return { address: location.href, depth: Number(history.state?.depth) || 0 };
}

let current = entry();

function addEntries(): void {
  for (let depth = entry().depth + 1; depth <= layers.length; depth++) {
    history.pushState({ ...history.state, depth }, "");
  }
  current = entry();
}

addEventListener("popstate", () => {
  const from = current;
  current = entry();
  if (current.address === from.address && current.depth < from.depth) {
    const top = layers[layers.length - 1];
    isGoingBack = true;
    if (top) top.onBack();
    // The entry was left over, so Back has yet to do anything.
    else history.back();
    isGoingBack = false;
  }
  // What asked a question instead of closing needs its entry again, once the page is redrawn.
  setTimeout(addEntries);
});

/** While the component is drawn and `onBack` is given, Back calls it and stays on the page. */
export function useBack(onBack: (() => void) | null | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  const isOpen = Boolean(onBack);
  // Counted while drawing, because a sheet's effects run before those of the screen beneath it.
  const order = useMemo(() => ++opened, [isOpen]);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const layer: Layer = { order, onBack: () => latest.current?.() };
    layers = [...layers, layer].sort((a, b) => a.order - b.order);
    addEntries();
    return () => {
      layers = layers.filter((each) => each !== layer);
    };
  }, [isOpen]);
}

/** Changes the page's address. What Back has just left is replaced, or Back would never get out. */
export function visit(address: string): void {
  if (isGoingBack || entry().depth > 0) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  current = entry();
}

/** Keeps something in this entry of the history, as `history.state`. */
export function keepInHistory(state: object | null): void {
  history.replaceState({ ...state, depth: entry().depth }, "");
}
