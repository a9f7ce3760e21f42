// What votes and nominations say of who is in league. Nobody knows how tonight's mafia play, so
// each world is weighed under several styles, and the style that fits comes to count for most.
import { at } from "../../../../engine/plain.ts";
import type { Evidence } from "../worlds.ts";
import { type Choice, softened } from "./choices.ts";
import { Pairs } from "./pairs.ts";

interface Style {
  readonly prior: number;
  /** How readily they choose a partner, where an innocent's readiness is 1. */
  readonly betrayal: number;
  /** How often they copy a partner's choice. */
  readonly bloc: number;
  /** How often they choose with no regard to the case that the table has made. */
  readonly careless: number;
}

const STYLES: readonly Style[] = [
  { prior: 0.35, betrayal: 0.4, bloc: 0, careless: 0 },
  { prior: 0.35, betrayal: 0.08, bloc: 0.6, careless: 0 },
  { prior: 0.3, betrayal: 1, bloc: 0, careless: 0.9 },
];

/** The work of `voteEvidence` in one world: every pair of the pack, under each style. */
export function voteSteps(mafia: number): number {
  return (STYLES.length * mafia * (mafia + 1)) / 2;
}

export function voteEvidence(choices: readonly Choice[], seats: number, mafia: number): Evidence {
  if (choices.length === 0) return () => 0;
  const tables = STYLES.map((style) => scoresUnder(style, choices, seats, mafia));
  const priors = STYLES.map(({ prior }) => prior);
  const scores = new Float64Array(STYLES.length);
  return (world) => {
    let best = -Infinity;
    for (let style = 0; style < tables.length; style++) {
      const score = tables[style]?.sumAmong(world.mafia) ?? 0;
      scores[style] = score;
      if (score > best) best = score;
    }
    // The likelihoods may be too large to hold, so they are summed as shares of the greatest.
    let sum = 0;
    for (let style = 0; style < tables.length; style++) {
      const score = scores[style] ?? 0;
      sum += (priors[style] ?? 0) * (score === best ? 1 : Math.exp(score - best));
    }
    return best + Math.log(sum);
  };
}

/** The log likelihood that each pair of mafia adds to a world and, paired with itself, each one. */
function scoresUnder(
  style: Style,
  choices: readonly Choice[],
  seats: number,
  mafia: number,
): Pairs {
  const factors = new Pairs(seats);
  // Each follows one partner at most, so the more partners there are, the less any pair says.
  const copying = style.bloc / Math.max(1, mafia - 1);
  for (const choice of choices) {
    const { poll, seat, target, usual, options } = choice;
    const expected = at(usual, target);
    factors.scale(seat, seat, softened(1 + style.careless * (1 / options / expected - 1), choice));
    if (style.betrayal < 1) {
      for (const partner of poll.options) {
        const chosen = partner === target ? style.betrayal : 1;
        const ratio = chosen / (1 - (1 - style.betrayal) * (usual[partner] ?? 0));
        factors.scale(seat, partner, softened(ratio, choice));
      }
    }
    if (copying === 0) continue;
    // The choices are in the order made, and only an earlier one can be copied.
    for (const [partner, theirs] of poll.choices) {
      if (partner === seat) break;
      const ratio = 1 - copying + (theirs === target ? copying / expected : 0);
      factors.scale(seat, partner, softened(ratio, choice));
    }
  }
  const scores = new Pairs(seats);
  for (let seat = 0; seat < seats; seat++) {
    scores.set(seat, seat, Math.log(factors.get(seat, seat)));
    for (let other = 0; other < seat; other++) {
      const score = Math.log(factors.get(seat, other) * factors.get(other, seat));
      scores.set(seat, other, score);
      scores.set(other, seat, score);
    }
  }
  return scores;
}
