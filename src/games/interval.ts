interface Estimate {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** A win rate with its 95% Wilson interval, which stays honest near 0% and 100%. */
export function estimate(wins: number, matches: number): Estimate {
  const share = wins / matches;
  const pull = Z_95 ** 2 / matches;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / matches)) / (1 + pull);
  return {
    share,
    low: wins === 0 ? 0 : centre - reach,
    high: wins === matches ? 1 : centre + reach,
  };
}
