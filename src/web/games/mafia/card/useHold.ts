import type { ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface Finger {
  readonly x: number;
  readonly y: number;
  /** How far it has slid up since it came down. */
  readonly risen: number;
}

interface Slide {
  readonly onSlide: (finger: Finger) => void;
  /** The finger was lifted on purpose, not taken away by the browser. */
  readonly onLift: (finger: Finger) => void;
}

interface Hold {
  readonly isHeld: boolean;
  /** For the button that is held. */
  readonly handlers: ComponentProps<"button">;
}

const KEYS = [" ", "Enter"];

/** Whether a finger, the mouse or a key is down on a button. In any doubt, it is not. */
export function useHold({ onSlide, onLift }: Slide): Hold {
  const [isHeld, setHeld] = useState(false);
  const start = useRef<{ readonly id: number; readonly y: number } | null>(null);
  const drop = (): void => {
    start.current = null;
    setHeld(false);
  };
  useLookingAway(drop);
  const follow = (event: PointerEvent, tell: (finger: Finger) => void): void => {
    if (start.current?.id !== event.pointerId) return;
    tell({ x: event.clientX, y: event.clientY, risen: start.current.y - event.clientY });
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
