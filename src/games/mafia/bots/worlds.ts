// A world is one possible set of mafia. Few enough are all visited; more are sampled.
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

/** Is told of each world and of its weight. The weights need not add up to 1. */
type Visit = (world: World, weight: number) => void;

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

export function visitWorlds(
  { sides }: Knowledge,
  mafia: number,
  evidence: Evidence,
  lot: Lot,
  visit: Visit,
): void {
  const seats = range(sides.length);
  const known = seats.filter((seat) => sides[seat] === "mafia");
  const isMafia = new Uint8Array(sides.length);
  for (const seat of known) isMafia[seat] = 1;
  const open = seats.filter((seat) => sides[seat] === undefined);
  const search = { world: { mafia: known, isMafia }, open, hidden: mafia - known.length };
  if (combinations(open.length, search.hidden) <= MOST_EXACT) visitAll(search, evidence, visit);
  else sample(search, evidence, lot, visit);
}

function visitAll(search: Search, evidence: Evidence, visit: Visit): void {
  const scores: number[] = [];
  forEachWorld(search, () => scores.push(evidence(search.world)));
  const best = Math.max(...scores);
  let index = 0;
  forEachWorld(search, () => visit(search.world, Math.exp(at(scores, index++) - best)));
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
function sample({ world, open, hidden }: Search, evidence: Evidence, lot: Lot, visit: Visit): void {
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
      if (stay > 0) visit(world, stay);
      swap(inMafia, inTown);
      score = tried;
      stay = 0;
    }
    if (step >= 0) stay++;
  }
  visit(world, stay);
}

function combinations(from: number, take: number): number {
  let count = 1;
  for (let taken = 0; taken < take; taken++) count = (count * (from - taken)) / (taken + 1);
  return count;
}
