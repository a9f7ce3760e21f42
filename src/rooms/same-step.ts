import type { Room } from "./room.ts";

/**
 * Whether two states of a room differ only within a step of its match, as by a vote that leaves
 * the ballot open. The room's view and each member's standing and moves are then as they were.
 */
export function standsStill(before: Room, after: Room): boolean {
  const [was, is] = [before.sitting, after.sitting];
  if (!was || !is || was.match.era !== is.match.era) return false;
  return (
    differsOnlyIn(before, after, ["sitting", "receipts"]) &&
    differsOnlyIn(was, is, ["match", "botMovedAt", "spent"]) &&
    (is.match.game.standsStill?.(was.match.state, is.match.state) ?? false)
  );
}

function differsOnlyIn<T>(a: T, b: T, keys: readonly (keyof T)[]): boolean {
  for (const key in a) if (a[key] !== b[key] && !keys.includes(key)) return false;
  return true;
}
