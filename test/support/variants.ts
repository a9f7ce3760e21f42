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

/** A preset with every switch set by lot, in a way that some table can play. */
export function mixedRules(game, lot) {
  const drawn = Object.entries(game.switches)
    .filter(([, spec]) => valuesOf(spec).length > 0)
    .map(([key, spec]) => [key, lot.pick(valuesOf(spec))]);
  const rules = { ...lot.pick(Object.values(game.presets)), ...Object.fromEntries(drawn) };
  return sizesOf(game, rules).length > 0 ? rules : mixedRules(game, lot);
}

/** Every switch set by lot, and the cards too where a table may choose them, for some table size. */
export function mixedDeck(game, lot, fits = (size) => size <= 14) {
  const decks = Object.entries(game.switches).filter(
    ([, spec]) =>
      spec.kind === "group" && Object.values(spec.switches).every(({ kind }) => kind === "cards"),
  );
  const copies = () => (lot.below(4) > 0 ? 0 : lot.pick([1, 1, 1, 1, 2]));
  for (;;) {
    const drawn = decks.map(([key, { switches }]) => [
      key,
      Object.fromEntries(Object.keys(switches).map((card) => [card, copies()])),
    ]);
    const rules = { ...mixedRules(game, lot), ...Object.fromEntries(drawn) };
    if (sizesOf(game, rules).some(fits)) return rules;
  }
}
