import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface Drag {
  readonly from: number;
  /** The place that the row would take if it were let go now. */
  readonly to: number;
  /** How far it is from its own place, in rows. */
  readonly by: number;
}

/** A press that moves less than this is a tap. */
const SLOP_PX = 6;
/** This near the top or the bottom of what can be seen, the list scrolls. */
const EDGE_PX = 40;
const SCROLL_PX = 7;

interface Press {
  readonly from: number;
  readonly pointerId: number;
  readonly y: number;
}

/** Drags one row of a list whose rows are all of one height, by finger, pen or mouse. */
export function useDrag(
  list: RefObject<HTMLElement | null>,
  onDrop: (from: number, to: number) => void,
): { readonly drag: Drag | null; readonly press: (from: number, event: PointerEvent) => void } {
  const [drag, setDrag] = useState<Drag | null>(null);
  const stop = useRef<(() => void) | null>(null);
  const drop = useRef(onDrop);
  drop.current = onDrop;
  useEffect(() => () => stop.current?.(), []);

  function follow(element: HTMLElement, { from, pointerId, y: first }: Press): () => void {
    const rowAt = (y: number): number => {
      const { top, height } = element.getBoundingClientRect();
      return ((y - top) / height) * element.children.length;
    };
    const grabbed = rowAt(first);
    let y: number | null = null;
    const dragAt = (now: number): Drag => {
      const place = Math.max(0, Math.min(element.children.length - 1, from + rowAt(now) - grabbed));
      return { from, to: Math.round(place), by: place - from };
    };
    let frame = requestAnimationFrame(function step(): void {
      frame = requestAnimationFrame(step);
      if (y === null) return;
      scrollTowards(element, y);
      setDrag(dragAt(y));
    });
    const hear = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      if (event.type === "pointermove") {
        if (y !== null || Math.abs(event.clientY - first) > SLOP_PX) y = event.clientY;
        return;
      }
      stop.current?.();
      if (y !== null && event.type === "pointerup") drop.current(from, dragAt(y).to);
    };
    const types = ["pointermove", "pointerup", "pointercancel"] as const;
    for (const type of types) addEventListener(type, hear);
    return () => {
      for (const type of types) removeEventListener(type, hear);
      cancelAnimationFrame(frame);
      stop.current = null;
      setDrag(null);
    };
  }

  function press(from: number, { button, pointerId, clientY }: PointerEvent): void {
    if (button !== 0 || stop.current || !list.current) return;
    stop.current = follow(list.current, { from, pointerId, y: clientY });
  }
  return { drag, press };
}

/** Brings more of the list into sight while the pointer is at an edge. */
function scrollTowards(list: HTMLElement, y: number): void {
  const sheet = list.closest(".sheet-body");
  const scroller = sheet ?? document.documentElement;
  const seen = sheet?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
  // A page's scroll padding is what its bar and its action cover.
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(scroller);
  const top = seen.top + (Number.parseFloat(scrollPaddingTop) || 0);
  const bottom = seen.bottom - (Number.parseFloat(scrollPaddingBottom) || 0);
  const rows = list.getBoundingClientRect();
  if (y < top + EDGE_PX && rows.top < top) scroller.scrollTop -= SCROLL_PX;
  if (y > bottom - EDGE_PX && rows.bottom > bottom) scroller.scrollTop += SCROLL_PX;
}
