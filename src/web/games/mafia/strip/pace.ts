/** How long the strip shows by itself: time to read four short lines in a second language. */
export const GLANCE_MS = 6000;

/** A watch that has lasted this long is dragging. */
export const SLOW_NIGHT_MS = 20_000;
