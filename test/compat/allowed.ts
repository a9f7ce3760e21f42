// What one of the oldest browsers lacks and may be used all the same. To use anything else, fill
// it in (scripts/browsers/fills.js), or test for it and add it here.

/** What a browser ignores with no error, and what is lost where it does. */
export const HARMLESS = {
  "CanvasRenderingContext2D.imageSmoothingQuality": "a shrunken portrait is a little coarser",
  "HTMLElement.focus.preventScroll": "the page may scroll to what takes the focus",
};

/** By file, what it asks the browser for before it uses it. */
export const TESTED_FOR: Record<string, string[]> = {
  "src/web/session/hooks.ts": ["Navigator.wakeLock", "WakeLock", "WakeLockSentinel"],
  "src/web/ui/sharing.ts": ["Navigator.canShare", "Navigator.share"],
};

/** The same, by package. */
export const TESTED_BY_DEPENDENCIES = {
  "@noble/hashes": ["Uint8Array.fromHex", "Uint8Array.toHex"],
  zod: ["Error.captureStackTrace"],
};
