// Blind odds: the town's exact chance of winning when nobody learns anything.
import Fraction from "fraction.js";
import { type Deck, deckFor, packSize } from "./deck.ts";
import { endingOf } from "./ending.ts";
import { unplayable } from "./refusals.ts";
import { ROLES } from "./roles/index.ts";
import {
  type Ending,
  type Half,
  type MafiaRules,
  PACK_ROLE,
  type RoleId,
  rolesIn,
} from "./rules.ts";

export interface Chance {
  /** In lowest terms, and always with both: "8/35", "0/1". */
  readonly fraction: string;
  readonly probability: number;
}

export interface BlindOdds {
  readonly players: number;
  readonly mafia: number;
  readonly town: Chance;
}

/** Who is alive. A detective who learns nothing is one of the `others`. */
interface Living {
  readonly mafia: number;
  readonly healers: number;
  readonly others: number;
}

/** One way that a half can end, and its weight among the ways. */
type Branch = readonly [weight: bigint, after: Living];

/** Throws `bad-rules` if this many cannot play, or if the answer would not be exact. */
export function blindOdds(rules: MafiaRules, players: number): BlindOdds {
  const deck = deckFor(rules, players);
  checkIsExact(rules, deck);
  const mafia = packSize(deck);
  const healers = deck.healer;
  const certain = commonDenominator(players, healers);
  const known = new Map<string, bigint>();

  function before(half: Half, living: Living): bigint {
    const key = `${half} ${living.mafia} ${living.healers} ${living.others}`;
    let chance = known.get(key);
    if (chance === undefined) {
      const branches = half === "day" ? day(living) : night(living, rules.selfHeal);
      chance = mean(branches, (next) => after(half, next));
      known.set(key, chance);
    }
    return chance;
  }

  function after(half: Half, living: Living, playOn?: () => bigint): bigint {
    const town = living.healers + living.others;
    const due = endingOf(rules.ending, { mafia: living.mafia, town, atDawn: half === "night" });
    if (due === null) return playOn?.() ?? before(half === "day" ? "night" : "day", living);
    // M20: the two of the town may shake with each other, or either of them with any mafia.
    if (due === "showdown") return certain / BigInt(1 + 2 * living.mafia);
    return due.side === "town" ? certain : 0n;
  }

  function opening(living: Living): bigint {
    if (rules.firstNight === "deadly") return before(rules.start, living);
    if (rules.start === "night") return after("night", living);
    return mean(day(living), (next) => after("day", next, () => after("night", next)));
  }

  const town = opening({ mafia, healers, others: players - mafia - healers });
  return { players, mafia, town: chanceOf(town, certain) };
}

function mean(branches: readonly Branch[], chanceAfter: (next: Living) => bigint): bigint {
  let sum = 0n;
  let weights = 0n;
  for (const [weight, next] of branches) {
    if (weight === 0n) continue;
    sum += weight * chanceAfter(next);
    weights += weight;
  }
  return sum / weights;
}

function checkIsExact({ ending }: MafiaRules, deck: Deck): void {
  const role = rolesIn(deck).find((id) => changesBlindPlay(id, ending)) ?? null;
  if (role || ending === "side-wipeout") throw unplayable({ type: "odds-unknown", role, ending });
}

/** What a role may declare and still do no more than know things, or seem what it is not. */
const HARMLESS = [
  "side",
  "inPack",
  "powers",
  "several",
  "fellowship",
  "seems",
  "hearsTheLynched",
  "succeeds",
  "mayShow",
];

/** It errs towards yes: a kind of trait or effect that is not listed here counts as a change. */
function changesBlindPlay(id: RoleId, ending: Ending): boolean {
  if (id === PACK_ROLE || id === "healer") return false;
  const role = ROLES[id];
  if (role.side === "alone" || role.succeeds === "healer") return true;
  // The mafia win when only their side is left. With one helper, these endings already hold by then.
  if (role.side === "mafia" && !role.inPack && ending !== "parity" && ending !== "down-to-one")
    return true;
  const acts = role.powers.some(({ effect }) => effect !== undefined && effect !== "investigate");
  return acts || Object.keys(role).some((trait) => !HARMLESS.includes(trait));
}

function day(living: Living): Branch[] {
  const { mafia, healers, others } = living;
  return [
    [BigInt(mafia > healers + others ? 0 : mafia), { ...living, mafia: mafia - 1 }],
    [BigInt(healers), { ...living, healers: healers - 1 }],
    [BigInt(others), { ...living, others: others - 1 }],
  ];
}

/** Counts the equally likely ways to draw a victim and a patient for each healer. */
function night(living: Living, selfHeal: boolean): Branch[] {
  const { mafia, healers, others } = living;
  const patients = BigInt(mafia + healers + others - (selfHeal ? 0 : 1));
  const allMiss = (count: number): bigint => (patients - 1n) ** BigInt(count);
  // A healer who may not heal themself misses the victim with every pick when they are the victim.
  const healerMissed =
    selfHeal || healers === 0 ? allMiss(healers) : patients * allMiss(healers - 1);
  const healerDies = BigInt(healers) * healerMissed;
  const otherDies = BigInt(others) * allMiss(healers);
  const ways = BigInt(healers + others) * patients ** BigInt(healers);
  return [
    [healerDies, { ...living, healers: healers - 1 }],
    [otherDies, { ...living, others: others - 1 }],
    [ways - healerDies - otherDies, living],
  ];
}

/**
 * A number that makes every chance in the game whole, so that each division above is exact and only
 * the answer needs reducing, which is the slow part of a fraction with thousands of digits.
 *
 * Each head count sees at most one day and one night. A day, a victim and the showdown each divide
 * by some number up to `players`, and a night by the number of patients once for each healer.
 */
function commonDenominator(players: number, healers: number): bigint {
  let anyCount = new Fraction(1);
  let patients = 1n;
  for (let count = 2; count <= players; count++) {
    anyCount = anyCount.lcm(count);
    patients *= BigInt(count);
  }
  return anyCount.n ** BigInt(2 * players + 1) * patients ** BigInt(healers);
}

function chanceOf(part: bigint, whole: bigint): Chance {
  const { n, d } = new Fraction(part, whole);
  // Both terms can be too large for a float, so they are divided as whole numbers first.
  return { fraction: `${n}/${d}`, probability: Number((n << 256n) / d) / 2 ** 256 };
}
