// Every preset, switch value and table size of a game, read from its contract.

import { range } from "../../src/engine/plain.ts";
import { MOST_PLAYERS } from "../../src/engine/switches.ts";

export function sizesOf(game, rules) {
  return range(MOST_PLAYERS + 1).filter((size) => {
    try {
      return game.deck(rules, size);
    } catch {
      return false;
    }
  });
}

function valuesOf(spec) {
  if (spec.kind === "flag") return [true, false];
  return spec.kind === "choice" ? spec.values : [];
}

/** The game's defaults with one switch changed, for each value of each switch. */
export function variantsOf(game) {
  return Object.entries(game.switches).flatMap(([key, spec]) =>
    valuesOf(spec)
      .filter((value) => value !== game.defaults[key])
      .map((value) => [`${key}: ${value}`, { ...game.defaults, [key]: value }]),
  );
}

/** Every switch set by lot. */
export function mixedRules(game, lot) {
  const drawn = Object.entries(game.switches)
    .filter(([, spec]) => valuesOf(spec).length > 0)
    .map(([key, spec]) => [key, lot.pick(valuesOf(spec))]);
  return { ...lot.pick(Object.values(game.presets)), ...Object.fromEntries(drawn) };
}
