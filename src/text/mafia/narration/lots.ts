// Variety drawn from public text alone. A match's own dice would do, but they are a secret.

import { hashOf } from "../../voice/hash.ts";

/** About the nights in a game, so that a rematch begins with lines that the room has not heard. */
const USED_IN_A_MATCH = 5;

/** The line for the `nth` time that it is needed in a match, or none once all have been used. */
export function draw(
  lines: readonly string[],
  nth: number,
  seed: string,
  match: number,
): string | undefined {
  if (nth >= lines.length) return undefined;
  const order = lines
    .map((line, index) => ({ line, lot: hashOf(`${seed}/${index}`) }))
    .sort((a, b) => a.lot - b.lot);
  return order[(match * USED_IN_A_MATCH + nth) % lines.length]?.line;
}
