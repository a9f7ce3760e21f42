// Gives a room's timers back the time in which nobody could move.
import { isCounting } from "./agenda.ts";
import type { Log } from "./log.ts";
import type { Lapse } from "./store.ts";

/** A shorter gap is only the time between two heartbeats. */
const SHORTEST_SLEEP_MS = 500;

/** Only what lies after the last entry counts, so two servers cannot both give the same time back. */
export function giveBack(log: Log, { from, until }: Lapse): Promise<void> {
  return log.commit((room, now) => {
    const lost = until - Math.max(from, log.lastEntryAt);
    const hasSlept = room && lost > SHORTEST_SLEEP_MS && isCounting(room);
    return hasSlept ? [{ type: "slept", since: now - lost }] : [];
  });
}
