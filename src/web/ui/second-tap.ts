// People tap twice. The second tap would land on whatever the first one brought, so the page as a
// whole ignores it, and no screen needs a guard of its own.

const WITHIN_MS = 500;
/** A finger comes down again about this near, in CSS pixels. */
const WITHIN_PIXELS = 24;

/** Spread this on a control that is meant to be tapped quickly, such as a counter's plus. */
export const REPEATS = { "data-repeats": "" } as const;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly control: Element | null;
}

function tapOf({ clientX: x, clientY: y, timeStamp: at, target }: MouseEvent): Tap {
  const control = target instanceof Element ? (target.closest("button, label") ?? target) : null;
  return { x, y, at, control };
}

function follows(tap: Tap, first: Tap): boolean {
  const distance = Math.hypot(tap.x - first.x, tap.y - first.y);
  return tap.at - first.at <= WITHIN_MS && distance <= WITHIN_PIXELS;
}

function ignore(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function ignoreSecondTaps(): void {
  let last: Tap | null = null;
  /** What to ignore of the touch that is under way. */
  let ignored: "nothing" | "click" | "all" = "nothing";

  function judge(tap: Tap): typeof ignored {
    if (!last || !follows(tap, last)) return "nothing";
    if (tap.control !== last.control) return "all";
    // A card that was tapped by mistake may be held at once, and a word selected by two clicks.
    return tap.control?.hasAttribute("data-repeats") ? "nothing" : "click";
  }

  function onDown(event: MouseEvent): void {
    ignored = judge(tapOf(event));
  }

  function onClick(event: MouseEvent): void {
    // A click from the keyboard has no count, and no place.
    if (event.detail === 0) return;
    if (ignored === "nothing") last = tapOf(event);
    else ignore(event);
    ignored = "nothing";
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
  for (const type of ["pointerdown", "mousedown", "pointerup"]) {
    addEventListener(type, (event) => ignored === "all" && ignore(event), true);
  }
}
