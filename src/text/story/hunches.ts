import type { Seat } from "../../engine/game.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import type { Chapter } from "./chapters.ts";

/** The townspeople whose night-time suspicions most often fell on the mafia, and how often. */
export function bestHunches(
  chapters: readonly Chapter[],
  players: MafiaView["players"],
): { readonly seats: readonly Seat[]; readonly right: number } {
  const hits = chapters
    .flatMap(({ deeds }) => deeds.flat())
    .filter(({ act, target }) => act === "suspect" && players[target ?? -1]?.role === "mafia")
    .flatMap(({ seats }) => seats);
  // A detective's suspicion may be no hunch at all.
  const counts = players.map(({ role }, seat) =>
    role === "townsperson" ? hits.filter((hit) => hit === seat).length : 0,
  );
  const right = Math.max(...counts);
  return {
    right,
    seats: counts.flatMap((count, seat) => (right > 0 && count === right ? [seat] : [])),
  };
}
