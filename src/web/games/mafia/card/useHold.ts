import type { ComponentProps, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface Finger {
  readonly x: number;
  readonly y: number;
}

interface Slide {
  /** What the finger scrolls by sliding up. */
  readonly scrolls: RefObject<HTMLElement | null>;
  readonly onSlide?: (finger: Finger) => void;
  /** The finger was lifted on purpose, not taken away by the browser. */
  readonly onLift?: (finger: Finger) => void;
}

interface Hold {
  readonly isHeld: boolean;
  /** For the button that is held. */
  readonly handlers: ComponentProps<"button">;
}

const KEYS = [" ", "Enter"];

/** The holding finger has little space, so a short slide of it moves a long text a long way. */
const LEAST_GAIN = 4;

/** However long the text, its end is reached before the finger runs out of screen. */
function scroll(text: HTMLElement, from: number, to: number): void {
  const gain = Math.max(LEAST_GAIN, text.scrollHeight / (from * 0.8));
  text.scrollTo(0, (from - to) * gain);
}

/** Whether a finger, the mouse or a key is down on a button. In any doubt, it is not. */
export function useHold({ scrolls, onSlide, onLift }: Slide): Hold {
  const [isHeld, setHeld] = useState(false);
  const start = useRef<{ readonly id: number; readonly y: number } | null>(null);
  const drop = (): void => {
    start.current = null;
    setHeld(false);
  };
  useLookingAway(drop);
  const follow = (event: PointerEvent, tell?: (finger: Finger) => void): void => {
    if (start.current?.id !== event.pointerId) return;
    if (scrolls.current) scroll(scrolls.current, start.current.y, event.clientY);
    tell?.({ x: event.clientX, y: event.clientY });
  };
  const handlers: Hold["handlers"] = {
    onPointerDown(event): void {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      start.current = { id: event.pointerId, y: event.clientY };
      setHeld(true);
    },
    onPointerMove: (event): void => follow(event, onSlide),
    onPointerUp(event): void {
      follow(event, onLift);
      drop();
    },
    onPointerCancel: drop,
    onKeyDown(event): void {
      if (!KEYS.includes(event.key)) return;
      event.preventDefault();
      setHeld(true);
    },
    onKeyUp: (event): void => {
      if (KEYS.includes(event.key)) drop();
    },
    onBlur: (): void => {
      if (start.current === null) drop();
    },
    // A long press would otherwise open the browser's menu, and cancel the hold.
    onContextMenu: (event): void => event.preventDefault(),
  };
  return { isHeld, handlers };
}

/** Calls back when the page is hidden or loses the focus, for no key or finger is seen to lift. */
export function useLookingAway(close: () => void): void {
  useEffect(() => {
    addEventListener("blur", close);
    document.addEventListener("visibilitychange", close);
    return () => {
      removeEventListener("blur", close);
      document.removeEventListener("visibilitychange", close);
    };
  }, [close]);
}
