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

const MOST_EXACT = 2000;
const WARM_UP = 300;
const SAMPLES = 1700;
/** A world this much less likely than the best changes no decision. */
const NEGLIGIBLE = 1e-4;

/** The worlds worth keeping in mind. Their weights add up to 1. */
export function weighWorlds(
  { pack, packSize }: Knowledge,
  evidence: Evidence,
  lot: Lot,
): Weighed[] {
  const seats = range(pack.length);
  const known = seats.filter((seat) => pack[seat] === true);
  const isMafia = new Uint8Array(pack.length);
  for (const seat of known) isMafia[seat] = 1;
  const open = seats.filter((seat) => pack[seat] === undefined);
  // Where players can change sides, the size of the pack is a guess, which the facts may outgrow.
  const hidden = Math.max(0, Math.min(packSize - known.length, open.length));
  const search = { world: { mafia: known, isMafia }, open, hidden };
  const isFew = combinations(open.length, hidden) <= MOST_EXACT;
  const worlds = isFew ? weighAll(search, evidence) : sample(search, evidence, lot);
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
function sample({ world, open, hidden }: Search, evidence: Evidence, lot: Lot): Weighed[] {
  const { mafia, isMafia } = world;
  const known = mafia.length;
  const town = lot.shuffle(open);
  mafia.push(...town.splice(0, hidden));
  for (const seat of mafia) isMafia[seat] = 1;
  const swap = (inMafia: number, inTown: number): void => {
    const leaving = at(mafia, inMafia);
    const joining = at(town, inTown);
    mafia[inMafia] = joining;
    town[inTown] = leaving;
    isMafia[joining] = 1;
    isMafia[leaving] = 0;
  };

  const worlds: Weighed[] = [];
  let score = evidence(world);
  let stay = 0;
  for (let step = -WARM_UP; step < SAMPLES; step++) {
    // The town take turns, so that each is tried equally often.
    const inTown = (step + WARM_UP) % town.length;
    const inMafia = known + lot.below(hidden);
    swap(inMafia, inTown);
    const tried = evidence(world);
    swap(inMafia, inTown);
    if (tried >= score || lot.fraction() < Math.exp(tried - score)) {
      if (stay > 0) worlds.push({ mafia: [...mafia], weight: stay });
      swap(inMafia, inTown);
      score = tried;
      stay = 0;
    }
    if (step >= 0) stay++;
  }
  return [...worlds, { mafia, weight: stay }];
}

function combinations(from: number, take: number): number {
  let count = 1;
  for (let taken = 0; taken < take; taken++) count = (count * (from - taken)) / (taken + 1);
  return count;
}
