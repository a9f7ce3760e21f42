// What a room's finished matches add up to. It is kept as they end, so that nothing has to go over
// them all again.
import { lettersOf, likeness } from "./names.ts";
import type { Finished, Known, Tally } from "./room.ts";
import { EVENING_GAP_MS, ranked, type Season, withMatches } from "./season.ts";

export const NO_TALLY: Tally = {
  games: 0,
  gamesTonight: 0,
  lastAt: 0,
  people: new Map(),
  bots: new Map(),
  tonight: new Map(),
  names: new Map(),
  nameCharacters: 0,
};

export function withFinished(tally: Tally, match: Finished): Tally {
  const isTonight = match.at - tally.lastAt < EVENING_GAP_MS;
  // The standings leave bots out, so theirs are counted with the people left out instead.
  const people = [...match.players.keys()].filter((seat) => !match.bots.includes(seat));
  const names = new Map<string, Known>(tally.names);
  let { nameCharacters } = tally;
  for (const name of match.players) {
    if (names.has(likeness(name))) continue;
    names.set(likeness(name), { name, letters: lettersOf(name) });
    // One character can have a likeness of eighteen, and that is what the rows are kept under.
    nameCharacters += Math.max(name.length, likeness(name).length);
  }
  return {
    games: tally.games + 1,
    gamesTonight: (isTonight ? tally.gamesTonight : 0) + 1,
    lastAt: match.at,
    people: withMatches(tally.people, [match]),
    bots: withMatches(tally.bots, [{ ...match, bots: people }]),
    tonight: withMatches(isTonight ? tally.tonight : NO_TALLY.tonight, [match]),
    names,
    nameCharacters,
  };
}

export function seasonFrom(tally: Tally, now: number): Season {
  const { tonight, gamesTonight } = now - tally.lastAt < EVENING_GAP_MS ? tally : NO_TALLY;
  const { games, people } = tally;
  return { tonight: ranked(tonight), allTime: ranked(people), games, gamesTonight };
}
