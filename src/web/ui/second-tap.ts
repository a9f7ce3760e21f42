// People tap twice. The second tap would land on whatever the first one brought, so the page as a
// whole ignores it, and no screen needs a guard of its own.

const WITHIN_MS = 500;
/** A finger comes down again about this near, in CSS pixels. */
const WITHIN_PIXELS = 24;

/** Spread this on a control that is meant to be tapped quickly, such as a counter's plus. */
export const REPEATS = { "data-repeats": "" } as const;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element | null;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest("button, label") ?? target) : null;
}

function follows(event: MouseEvent, { event: first }: Tap): boolean {
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return event.timeStamp - first.timeStamp <= WITHIN_MS && distance <= WITHIN_PIXELS;
}

function ignore(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function ignoreSecondTaps(): void {
  let last: Tap | null = null;
  /** What to ignore of the touch that is under way. */
  let ignored: "nothing" | "click" | "all" = "nothing";

  function judge(event: MouseEvent): typeof ignored {
    if (!last || !follows(event, last)) return "nothing";
    const control = controlOf(event);
    if (control !== last.control) return "all";
    // A card that was tapped by mistake may be held at once, and a word selected by two clicks.
    return control?.hasAttribute("data-repeats") ? "nothing" : "click";
  }

  function onDown(event: MouseEvent): void {
    ignored = judge(event);
  }

  function onClick(event: MouseEvent): void {
    // A click from the keyboard has no count, and no place.
    if (event.detail === 0) return;
    if (ignored === "nothing") last = { event, control: controlOf(event) };
    else ignore(event);
    ignored = "nothing";
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
  for (const type of ["pointerdown", "mousedown", "pointerup"]) {
    addEventListener(type, (event) => ignored === "all" && ignore(event), true);
  }
}
