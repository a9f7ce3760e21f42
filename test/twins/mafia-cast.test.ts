// Twins that differ in one named secret of the full cast, which chance alone might seldom reach.
import { expect, it } from "vitest";
import { resolveRules } from "../../src/games/rules.ts";
import { rolesOf, rulesFor } from "../support/mafia.ts";
import { compareTwins } from "./rooms.ts";

const advance = { type: "advance" };
const act = (seat, type, target) => ({ seat, type, target });
const both = (...moves) => [moves, moves];
/** One watch, with its picks in each room. */
const watch = (first, second = first) => [first, second].map((picks) => [...picks, advance]);
const quietDay = both({ type: "verdict", target: null });

it.each([
  {
    secret: "who was blocked",
    deal: "blocker H jailer TTTT",
    viewers: [null, 1, 2, 4],
    rounds: [
      watch([act(0, "block", 1)], [act(0, "block", 4)]),
      watch([act(0, "kill", 3), act(1, "heal", 5)]),
      quietDay,
    ],
  },
  {
    secret: "that a block spared a potion",
    deal: "blocker M witch H TTTT",
    viewers: [2],
    rounds: [
      watch([act(0, "block", 2)], [act(0, "block", 5)]),
      watch([act(1, "kill", 4), act(3, "heal", 4)]),
      watch([act(2, "save", 4)]),
      quietDay,
    ],
  },
  {
    secret: "spent potions",
    deal: "M witch H TTTT",
    viewers: [null, 0, 2, 3],
    rounds: [
      watch([act(0, "kill", 3), act(2, "heal", 3)]),
      watch([act(1, "save", 3)], [act(1, "pass")]),
      quietDay,
      watch([act(0, "kill", 4)]),
      watch([act(1, "pass")]),
    ],
  },
  {
    secret: "a hidden hunter",
    deal: "M hunter TTTTT",
    other: "M T hunter TTTT",
    switches: { reveal: "none" },
    viewers: [null, 0, 3],
    rounds: [
      watch([act(0, "kill", 1)]),
      both(act(1, "done")),
      both({ type: "verdict", target: 2 }),
      both(advance),
    ],
  },
  {
    secret: "a convert",
    deal: "M cursed H TTTT",
    viewers: [null, 2, 3],
    rounds: [
      watch([act(0, "kill", 1), act(2, "heal", 3)], [act(0, "kill", 3), act(2, "heal", 3)]),
      quietDay,
      watch([act(0, "kill", 4), act(1, "kill", 4)], [act(0, "kill", 4), act(1, "suspect", 4)]),
    ],
  },
  {
    secret: "a held dawn",
    deal: "M tracker cursed TTTT",
    switches: { captain: "double", election: "before-dawn" },
    viewers: [null, 1, 2, 3],
    rounds: [
      watch([act(1, "track", 0), act(0, "kill", 3)], [act(1, "track", 0), act(0, "kill", 2)]),
      both(act(3, "stand"), act(4, "stand"), advance),
      both(advance, advance, act(1, "vote", 3)),
    ],
  },
])("keeps $secret", async ({ secret, deal, other = deal, switches, viewers, rounds }) => {
  const { game, rules } = resolveRules(rulesFor(deal, switches));
  const cards = rolesOf(deal);
  for (const viewer of viewers) {
    const script = [both(advance), ...rounds];
    const twinOf = () => ({
      deal: (setup) => setup({ deal: rolesOf(other) }),
      next: () => script.shift(),
    });
    expect(await compareTwins(game, rules, cards.length, viewer, secret, twinOf, cards)).toBe(
      rounds.length + 1,
    );
  }
});
