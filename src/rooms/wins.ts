// The wins beside each member's name. They are read off the standings, which alone keep a score.
import { likeness } from "./names.ts";
import { finishedIn } from "./past.ts";
import type { Finished, Member, Room } from "./room.ts";
import { rowsOf } from "./season.ts";

type Tally = Readonly<Record<"people" | "bots", ReadonlyMap<string, number>>>;

/** By what last added a game, since a room's view is built far more often than one ends. */
const tallies = new WeakMap<object, Tally>();

export function winsOf(room: Room, { name, bot }: Member): number {
  const match = room.sitting?.match;
  const key = match?.game.result(match.state) ? match : room.past;
  const tally = tallies.get(key) ?? tallyOf(finishedIn(room));
  tallies.set(key, tally);
  const wins = bot ? tally.bots : tally.people;
  return name === null || wins.size === 0 ? 0 : (wins.get(likeness(name)) ?? 0);
}

function tallyOf(games: readonly Finished[]): Tally {
  // The standings leave bots out, so theirs are counted with the people left out instead.
  const forBots = games.map((game) => ({
    ...game,
    bots: [...game.players.keys()].filter((seat) => !game.bots.includes(seat)),
  }));
  return { people: byName(games), bots: byName(forBots) };
}

function byName(games: readonly Finished[]): Map<string, number> {
  return new Map(rowsOf(games).map(({ name, wins }) => [likeness(name), wins]));
}
