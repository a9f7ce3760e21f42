// What claims say, and silences too. In each world the cards of a role must lie somewhere among
// the town, so a world is as likely as the ways of dealing them that explain what has been said.
import { at, range } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../parts.ts";
import type { RoleId } from "../../rules.ts";
import { type History, posingAs } from "../history.ts";
import { fitOf, type Knowledge } from "../knowledge.ts";
import { isPlain } from "../traits.ts";
import type { Evidence, World } from "../worlds.ts";
import type { Hints } from "./hints.ts";
import { testimonyOf } from "./testimony.ts";

// How likely the true holder is to do each of these.
const KEEP_QUIET = 0.6;
const LET_A_FALSE_CLAIM_STAND = 0.12;
const CLAIM_ANOTHER_POWER = 0.03;

/** These keep a product of many ratios within what a number can hold. */
const MOST_RATIO = 1e7;
const LEAST_LIKELIHOOD = 1e-30;

/** The work in each world of a role, one who speaks as it, one of their reports, and a seat's hints. */
const STEPS = { role: 120, speaker: 30, report: 5, hint: 10 };

export interface Claims {
  readonly evidence: Evidence;
  /** About how much work each world is. */
  readonly steps: number;
  /** Adds to each seat's total its chance of holding the role in this world, times the weight. */
  addHolders(world: World, weight: number, totals: Float64Array): void;
}

export function claimsTo(
  power: RoleId,
  view: MafiaView,
  history: History,
  knowledge: Knowledge,
  hints: Hints | null,
): Claims {
  const { roles, packSize } = knowledge;
  const cards = knowledge.cards(power);
  const seats = range(roles.length);
  const holders = seats.filter((seat) => roles[seat] === power);
  const unknown = seats.filter((seat) => roles[seat] === undefined);
  const hidden = Math.max(0, cards - holders.length);
  const posing = posingAs(history, power);
  const speakers = posing.map((seat) => ({
    seat,
    oddsIn: testimonyOf(seat, power, view, history, knowledge),
    fit: fitOf(knowledge, seat, power),
  }));
  // How much better each seat's conduct fits the holder than a plain townsperson, by silence alone.
  const silences = history.stories.map(({ pose, lastSilent }, seat) => {
    if (pose === power) return 0;
    if (pose !== null && !isPlain(pose)) return CLAIM_ANOTHER_POWER;
    const heard = posing.filter((other) => at(history.stories, other).since < lastSilent);
    const silence = heard.length >= cards ? LET_A_FALSE_CLAIM_STAND : KEEP_QUIET;
    return silence * fitOf(knowledge, seat, power);
  });
  // Hints are dear to read, and say little of the silent once somebody has spoken up.
  const hinting = (hidden > 0 && speakers.length === 0 ? [...holders, ...unknown] : holders).filter(
    (seat) => hints && !posing.includes(seat),
  );

  // The same, by all their conduct, if they are not of the pack in the world last listened to.
  const fits = Float64Array.from(silences);
  const isOpen = Uint8Array.from(roles, (role) => Number(role === undefined));
  const steady = unknown
    .filter((seat) => !hinting.includes(seat))
    .reduce((sum, seat) => sum + at(silences, seat), 0);
  /** The sum of the fits of those who could hold a hidden card in that world. */
  let space = 0;
  /** Fills in the fits, and gives the likelihood of the talk if none of it is the holder's. */
  const listen = (world: World): number => {
    const { isMafia, mafia: pack } = world;
    // Summed apart from `room`, since V8 allocates at each write of a number that closures share.
    let sum = steady;
    for (const seat of hinting) {
      const fit = isMafia[seat] || !hints ? 0 : Math.min(hints(seat, world), MOST_RATIO);
      fits[seat] = fit * (silences[seat] ?? 0);
      if (isOpen[seat]) sum += fits[seat] ?? 0;
    }
    let likelihood = 1;
    for (const { seat, oddsIn, fit } of speakers) {
      const { holder, mafia, bluffer } = oddsIn(world);
      fits[seat] = isMafia[seat] ? 0 : Math.min((fit * holder) / bluffer, MOST_RATIO);
      if (isOpen[seat]) sum += fits[seat] ?? 0;
      likelihood *= isMafia[seat] ? mafia : bluffer;
    }
    for (const seat of pack) if (isOpen[seat]) sum -= fits[seat] ?? 0;
    space = Math.max(0, sum);
    return likelihood;
  };

  // ways[n] sums, over every way to deal n cards to the seats so far, the product of their fits.
  const ways = new Float64Array(hidden + 1);
  const deals = ({ isMafia }: World): number => {
    if (hidden < 2) return hidden === 0 ? 1 : space;
    ways.fill(0);
    ways[0] = 1;
    for (const seat of unknown) {
      const fit = isMafia[seat] ? 0 : (fits[seat] ?? 0);
      for (let n = hidden; n > 0; n--) ways[n] = (ways[n] ?? 0) + (ways[n - 1] ?? 0) * fit;
    }
    return ways[hidden] ?? 0;
  };
  const reports = posing.reduce((sum, seat) => sum + at(history.stories, seat).reports.size, 0);
  return {
    steps:
      STEPS.role +
      STEPS.speaker * speakers.length +
      STEPS.report * reports +
      (STEPS.hint + packSize) * hinting.length +
      2 * hidden * unknown.length,
    evidence(world) {
      // With no word said and no hint to read, every world is as likely as the next.
      if (speakers.length === 0 && hinting.length === 0) return 0;
      let likelihood = listen(world) * (deals(world) + LEAST_LIKELIHOOD);
      for (const seat of holders) likelihood *= (fits[seat] ?? 1) + LEAST_LIKELIHOOD;
      return Math.log(likelihood + Number.MIN_VALUE);
    },
    addHolders(world, weight, totals) {
      for (const seat of holders) totals[seat] = (totals[seat] ?? 0) + weight;
      if (hidden === 0) return;
      listen(world);
      // Exact for one card, and near enough for more.
      for (const seat of unknown) {
        const fit = world.isMafia[seat] ? 0 : (fits[seat] ?? 0);
        const chance = fit > 0 ? Math.min(1, (fit * hidden) / (fit * (hidden - 1) + space)) : 0;
        totals[seat] = (totals[seat] ?? 0) + weight * chance;
      }
    },
  };
}
