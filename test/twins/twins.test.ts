import { describe, expect, it } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/plain.ts";
import { GAMES } from "../../src/games/index.ts";
import { mixedDeck, sizesOf, variantsOf } from "../support/variants.ts";
import { compareTwins } from "./rooms.ts";

/** A table of four where the rules allow it, and the smallest of eight or more. */
function twinSizes(game, rules) {
  const sizes = sizesOf(game, rules);
  return [...sizes.filter((size) => size === 4), ...sizes.filter((size) => size >= 8).slice(0, 1)];
}

describe.each(GAMES.map((game) => [game.id, game]))("%s", (_, game) => {
  const hasDeck = Object.values(game.switches).some(({ kind }) => kind === "group");
  const mixed = range(hasDeck ? 20 : 2).map((round) => [
    `random rules ${round}`,
    mixedDeck(game, diceFrom("twins")(`${round}`)),
  ]);

  it.each([...Object.entries(game.presets), ...variantsOf(game), ...mixed])(
    "%s",
    async (label, rules) => {
      const { twinOf } = await import(`./secrets/${game.id}.ts`);
      let rounds = 0;
      for (const size of twinSizes(game, rules)) {
        for (const viewer of [null, 0, 1, 2, 3]) {
          rounds += await compareTwins(
            game,
            rules,
            size,
            viewer,
            `${label}/${size}/${viewer}`,
            twinOf,
          );
        }
      }
      expect(rounds, "twins that differed were compared over real play").toBeGreaterThan(40);
    },
  );
});
