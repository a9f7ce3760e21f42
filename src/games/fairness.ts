// Whether some rules are fair, judged by who wins when sharp bots play every seat.
import type { Game } from "../engine/game.ts";
import type { Wins } from "./simulate.ts";

/** A side is favoured once it wins more than this many times as often as one of the two teams. */
export const MOST_LEAD = 2;

export interface Standing {
  /** The side that won most. */
  readonly leader: string;
  /** Whichever of the two teams won less. */
  readonly trailer: string;
  /** The leader's wins for each of the trailer's: 1 is even. */
  readonly lead: number;
  readonly isBalanced: boolean;
}

/** The two sides that every deal has, which a game lists first. */
export function teamsOf({ sides }: Pick<Game, "sides">): string[] {
  return sides.slice(0, 2);
}

/** A lone player or a pair of lovers should seldom win, so they can lead but never trail. */
export function standingOf(wins: Wins, game: Pick<Game, "sides">): Standing {
  const winsOf = (side: string): number => wins[side] ?? 0;
  const leader = Object.keys(wins).reduce((a, b) => (winsOf(b) > winsOf(a) ? b : a));
  const trailer = teamsOf(game).reduce((a, b) => (winsOf(b) <= winsOf(a) ? b : a));
  // Half a win stands in for none, so that two hopeless decks can still be compared.
  const lead = winsOf(leader) / Math.max(0.5, winsOf(trailer));
  return { leader, trailer, lead, isBalanced: lead <= MOST_LEAD };
}

/** Games are played in this many equal batches, so that work can be shared out and broken off. */
export const BATCHES = 20;

/** A match costs far more at a large table, and a host's phone has to play them all. */
const MATCHES_UP_TO = [
  { players: 8, games: 160 },
  { players: 12, games: 100 },
  { players: 16, games: 60 },
  { players: 24, games: 40 },
];

/** How many matches a verdict rests on. It goes by the head count alone, never by a clock. */
export function matchesFor(players: number): number {
  return MATCHES_UP_TO.find((row) => players <= row.players)?.games ?? BATCHES;
}
