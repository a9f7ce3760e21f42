import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { inPack, powersOf } from "../../../../games/mafia/roles/index.ts";
import type { Chapter } from "./chapters.ts";

/** A prize that more than this many share is no prize. */
export const MOST_PRAISED = 3;

/** The townspeople whose night-time suspicions most often fell on the mafia, and how often. */
export function bestHunches(chapters: readonly Chapter[]): {
  readonly seats: readonly Seat[];
  readonly right: number;
} {
  const hits = chapters.flatMap(({ actions, roles }) =>
    actions
      .flat()
      .filter(({ act, target }) => act === "suspect" && target !== null && inPack(roles[target]))
      .flatMap(({ seats }) => seats)
      // The suspicion of a player with a power may be no hunch at all.
      .filter((seat) => powersOf(at(roles, seat)).length === 0),
  );
  const countOf = (seat: Seat): number => hits.filter((hit) => hit === seat).length;
  const right = Math.max(0, ...hits.map(countOf));
  const seats = [...new Set(hits)].filter((seat) => countOf(seat) === right);
  return { right, seats: seats.sort((a, b) => a - b) };
}
