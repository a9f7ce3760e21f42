import { hashOf } from "../../speech.ts";

/** About the nights in a game, so that a rematch begins with lines that the room has not heard. */
const USED_IN_A_MATCH = 5;

/**
 * The line for the `nth` time that one is needed in a match, or none once all have been used. It is
 * drawn by public text alone: a match's own dice would do, but they are a secret.
 */
export function draw<T>(
  lines: readonly T[],
  nth: number,
  seed: string,
  match: number,
): T | undefined {
  if (nth >= lines.length) return undefined;
  const order = lines
    .map((line, index) => ({ line, lot: hashOf(`${seed}/${index}`) }))
    .sort((a, b) => a.lot - b.lot);
  return order[(match * USED_IN_A_MATCH + nth) % lines.length]?.line;
}
