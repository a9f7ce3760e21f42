// Whether a head count can be played under a room's rules.

import { range } from "../engine/plain.ts";
import { type Reason, Refusal } from "../engine/refusal.ts";
import { MOST_PLAYERS } from "../engine/switches.ts";
import type { Rules } from "../games/index.ts";
import { gameOf } from "../games/rules.ts";
import { playersOf } from "./members.ts";
import type { Room } from "./room.ts";

interface Dealing {
  /** How many of each role, or whatever the game deals; null if there is a `problem`. */
  readonly deck: Readonly<Record<string, number>> | null;
  readonly problem: Reason | null;
}

export interface Lineup extends Dealing {
  /** How many would be dealt in now. */
  readonly players: number;
  /** The nearest head count that adding or dropping bots would make playable; null if none would. */
  readonly fit: number | null;
}

const dealings = new WeakMap<Rules, Dealing[]>();

export function dealingFor(rules: Rules, players: number): Dealing {
  const known = dealings.get(rules) ?? [];
  dealings.set(rules, known);
  known[players] ??= tryDealing(rules, players);
  return known[players];
}

function tryDealing(rules: Rules, players: number): Dealing {
  try {
    return { deck: gameOf(rules).deck(rules, players), problem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { deck: null, problem: error.reason };
  }
}

export function lineupOf(room: Room): Lineup {
  const players = playersOf(room);
  const dealing = dealingFor(room.rules, players.length);
  if (dealing.deck) return { players: players.length, ...dealing, fit: players.length };
  const people = players.filter((player) => !player.bot).length;
  const fits = (size: number): boolean => size >= people && !!dealingFor(room.rules, size).deck;
  const distance = (size: number): number => Math.abs(size - players.length);
  // The sort is stable, so of two that are as near, the one with fewer bots comes first.
  const nearestFirst = range(MOST_PLAYERS + 1).sort((a, b) => distance(a) - distance(b));
  return { players: players.length, ...dealing, fit: nearestFirst.find(fits) ?? null };
}
