// A world is one possible pack. Few enough are all visited; more are sampled.
import type { Lot } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/plain.ts";
import type { Knowledge } from "./knowledge.ts";

/** One world is changed in place, since a decision looks at thousands. Keep no reference to it. */
export interface World {
  readonly mafia: readonly Seat[];
  readonly isMafia: Readonly<Uint8Array>;
}

/** The logarithm of how likely something seen would be in a world, up to a constant. */
export type Evidence = (world: World) => number;

/** A set of mafia, and how likely it is. */
export interface Weighed {
  readonly mafia: readonly Seat[];
  readonly weight: number;
}

interface Search {
  readonly world: { mafia: Seat[]; isMafia: Uint8Array };
  /** The seats that could be on either side. */
  readonly open: readonly Seat[];
  /** How many of them are mafia. */
  readonly hidden: number;
}

/** The first samples are thrown away, for they still show where the walk began. */
const WARM_UP = { most: 300, share: 1 / 4 };
/** A world this much less likely than the best changes no decision. */
const NEGLIGIBLE = 1e-4;

/** The worlds worth keeping in mind, of the `most` that it may try. Their weights add up to 1. */
export function weighWorlds(
  { pack, packSize }: Knowledge,
  gather: () => Evidence,
  most: number,
  lot: Lot,
): Weighed[] {
  const seats = range(pack.length);
  const known = seats.filter((seat) => pack[seat] === true);
  const isMafia = new Uint8Array(pack.length);
  for (const seat of known) isMafia[seat] = 1;
  const open = seats.filter((seat) => pack[seat] === undefined);
  // Where players can change sides, the size of the pack is a guess, which the facts may outgrow.
  const hidden = Math.max(0, Math.min(packSize - known.length, open.length));
  // One who knows the whole pack has no use for evidence.
  if (hidden === 0) return [{ mafia: known, weight: 1 }];
  const evidence = gather();
  const search = { world: { mafia: known, isMafia }, open, hidden };
  const isFew = combinations(open.length, hidden) <= most;
  const worlds = isFew ? weighAll(search, evidence) : sample(search, evidence, most, lot);
  const total = worlds.reduce((sum, { weight }) => sum + weight, 0);
  return worlds.map(({ mafia, weight }) => ({ mafia, weight: weight / total }));
}

function weighAll(search: Search, evidence: Evidence): Weighed[] {
  const scores: number[] = [];
  forEachWorld(search, () => scores.push(evidence(search.world)));
  const best = Math.max(...scores);
  const worlds: Weighed[] = [];
  let index = 0;
  forEachWorld(search, () => {
    const weight = Math.exp(at(scores, index++) - best);
    if (weight > NEGLIGIBLE) worlds.push({ mafia: [...search.world.mafia], weight });
  });
  return worlds;
}

function forEachWorld({ world, open, hidden }: Search, act: () => void): void {
  const extend = (from: number, left: number): void => {
    if (left === 0) act();
    for (let index = from; left > 0 && index + left <= open.length; index++) {
      const seat = at(open, index);
      world.mafia.push(seat);
      world.isMafia[seat] = 1;
      extend(index + 1, left - 1);
      world.mafia.pop();
      world.isMafia[seat] = 0;
    }
  };
  extend(0, hidden);
}

/** Metropolis sampling: swap a mafia for a townsperson, and keep the swap as often as it deserves. */
function sample(
  { world, open, hidden }: Search,
  evidence: Evidence,
  steps: number,
  lot: Lot,
): Weighed[] {
  const { mafia, isMafia } = world;
  const known = mafia.length;
  const town = lot.shuffle(open);
  mafia.push(...town.splice(0, hidden));
  for (const seat of mafia) isMafia[seat] = 1;
  const swap = (inMafia: number, inTown: number): void => {
    const leaving = mafia[inMafia] ?? 0;
    const joining = town[inTown] ?? 0;
    mafia[inMafia] = joining;
    town[inTown] = leaving;
    isMafia[joining] = 1;
    isMafia[leaving] = 0;
  };

  const worlds: Weighed[] = [];
  let score = evidence(world);
  let stay = 0;
  const warmUp = Math.min(WARM_UP.most, steps * WARM_UP.share);
  for (let step = 0; step < steps; step++) {
    // The town take turns, so that each is tried equally often.
    const inTown = step % town.length;
    const inMafia = known + lot.below(hidden);
    swap(inMafia, inTown);
    const tried = evidence(world);
    swap(inMafia, inTown);
    if (tried >= score || lot.fraction() < Math.exp(tried - score)) {
      if (stay > 0) worlds.push({ mafia: mafia.slice(), weight: stay });
      swap(inMafia, inTown);
      score = tried;
      stay = 0;
    }
    if (step >= warmUp) stay++;
  }
  return [...worlds, { mafia, weight: stay }];
}

function combinations(from: number, take: number): number {
  let count = 1;
  for (let taken = 0; taken < take; taken++) count = (count * (from - taken)) / (taken + 1);
  return count;
}
