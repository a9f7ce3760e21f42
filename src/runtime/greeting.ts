// What is stored as someone comes in: whatever makes way for them, their joining, and their return.
import { onReturn } from "../rooms/absence.ts";
import { evolve } from "../rooms/evolve.ts";
import { memberFor } from "../rooms/lending.ts";
import { type Arrival, beforeArrival } from "../rooms/new-evening.ts";
import { droppingOnlookers } from "../rooms/onlookers.ts";
import type { Decide } from "./log.ts";

interface Coming extends Pick<Arrival, "key" | "name" | "isLongAway"> {
  /** Asked at each attempt, since another server may have used the room in between. */
  readonly lastUsedAt: () => number;
}

export function greeting(arrival: Coming, admission: Decide): Decide {
  const { key, isLongAway } = arrival;
  return (room, now) => {
    const facts = room
      ? beforeArrival(room, { ...arrival, now, lastUsedAt: arrival.lastUsedAt() })
      : [];
    const ready = room && evolve(room, { at: now, facts });
    const admitted = makingSpace(isLongAway, admission)(ready, now);
    // A wrong token changes nothing.
    const isLetIn = admitted.length > 0 || (room && memberFor(room, key));
    return isLetIn ? [...facts, ...admitted, ...(ready ? onReturn(ready, key) : [])] : [];
  };
}

/** A full room lets go of onlookers who are long away, if that is what it takes. */
export function makingSpace(isLongAway: Arrival["isLongAway"], decide: Decide): Decide {
  return (room, now) =>
    room
      ? droppingOnlookers(room, now, isLongAway, (roomier) => decide(roomier, now))
      : decide(room, now);
}
