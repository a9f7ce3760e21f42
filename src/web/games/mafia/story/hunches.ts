import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { hasPower, inPack } from "../../../../games/mafia/roles/index.ts";
import type { Chapter } from "./chapters.ts";

/** The townspeople whose night-time suspicions most often fell on the mafia, and how often. */
export function bestHunches(
  chapters: readonly Chapter[],
  players: MafiaView["players"],
): { readonly seats: readonly Seat[]; readonly right: number } {
  const hits = chapters
    .flatMap(({ actions }) => actions.flat())
    .filter(
      ({ act, target }) => act === "suspect" && target !== null && inPack(at(players, target).role),
    )
    .flatMap(({ seats }) => seats);
  // The suspicion of a player with a power may be no hunch at all.
  const counts = players.map(({ role }, seat) =>
    role && !hasPower(role) ? hits.filter((hit) => hit === seat).length : 0,
  );
  const right = Math.max(...counts);
  return {
    right,
    seats: counts.flatMap((count, seat) => (right > 0 && count === right ? [seat] : [])),
  };
}
