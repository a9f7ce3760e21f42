// A thought cannot be interrupted, so every other room on the server waits for it. Its length is
// kept down by counting and never by a clock, or the same view would not give the same move.

/** The most worlds that are weighed, and the fewest that still give a usable answer. */
const MOST_WORLDS = 2000;
const FEWEST_WORLDS = 500;
/** A table of up to this size has too few seats to make its worlds very dear. */
const SMALL_TABLE = 20;
/** For all the worlds together. A step is about one multiplication with its look-ups. */
const STEPS = 1_200_000;
/** To draw a world, and to keep it. */
const STEPS_TO_DRAW = 150;

/** How many worlds a bot may weigh, if the evidence takes this many steps in each. */
export function worldsAffordable(seats: number, steps: number): number {
  if (seats <= SMALL_TABLE) return MOST_WORLDS;
  const affordable = Math.floor(STEPS / (STEPS_TO_DRAW + steps));
  return Math.max(FEWEST_WORLDS, Math.min(MOST_WORLDS, affordable));
}
