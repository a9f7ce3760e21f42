// What a room needs to know to host the game: its clocks, its beats and who may chat.
import type { Beat, Channels, Clock, Viewer } from "../../engine/game.ts";
import { range } from "../../engine/plain.ts";
import { TOURNAMENT_SIZE } from "./rules.ts";
import type { State } from "./table.ts";
import { resultOf } from "./tournament.ts";
import type { ReversalEvent } from "./types.ts";
import { stepAt } from "./view.ts";

const BOT_MS = 2000;

export function clocksOf({ tables }: State): Clock[] {
  return tables
    .filter(({ wait }) => wait)
    .map((table) => ({
      step: stepAt(table),
      phase: "play",
      seats: table.seats,
      timeout: { type: "advance", table: table.index },
      skippable: true,
      botMs: BOT_MS,
    }));
}

export function beatOf(event: ReversalEvent): Beat | null {
  switch (event.type) {
    case "lots-drawn":
      // Eight who sat as one party must split into two tables.
      return event.tables > 1 ? { ms: 9000, regroup: range(TOURNAMENT_SIZE) } : { ms: 9000 };
    case "table-won":
      return { ms: 7000 };
    case "final-opened":
      return event.seats.length > 0 ? { ms: 9000, regroup: event.seats } : null;
    default:
      return null;
  }
}

/** R18: nobody whispers. A player who is out has seen no other hand, so they may talk on. */
export function channelsOf(state: State, viewer: Viewer): Channels {
  const channels = viewer !== null || resultOf(state) ? ["table"] : [];
  return { speak: channels, hear: channels, exclaim: false };
}
