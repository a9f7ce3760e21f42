import { describe, expect, it } from "vitest";
import { dealt, TRUTH } from "../../../../test/support/reversal.ts";
import { range } from "../../../engine/plain.ts";
import { createBot } from "../../../index.ts";
import { playMatches } from "../../simulate.ts";

const GAMES = 500;
const sharp = createBot({ level: "sharp", seed: "test" });

/** Three truths are down, and Dan, an opposer, is to play. */
function threeDown(ann, dan) {
  const game = dealt([`time-1 ${ann}`, "location-1", "character-1", dan]);
  for (const seat of [0, 1, 2]) game.lay(seat, TRUTH[seat]);
  return game;
}

describe("Reversal's bots", () => {
  it.each([
    ["random", "random", 0.83, 0.87],
    ["sharp", "random", 0.96, 1],
    ["random", "sharp", 0, 0.24],
  ])("%s supporters against %s opposers win %d to %d", (support, oppose, least, most) => {
    const levels = { support, oppose };
    const wins = playMatches({ rules: "reversal", players: 4, seed: "t", levels, count: GAMES });
    expect(wins.support / GAMES).toBeGreaterThanOrEqual(least);
    expect(wins.support / GAMES).toBeLessThanOrEqual(most);
  });

  it("wait when it is not their move", () => {
    for (const level of ["random", "sharp"]) {
      expect(createBot({ level })(dealt([]).view(1))).toBeNull();
    }
  });

  it("random draws a card, not a move, so the red's many calls do not crowd out the rest", () => {
    const view = dealt(["red"]).view(0);
    const moves = range(200).map((seed) => createBot({ level: "random", seed: `${seed}` })(view));
    expect(moves.every(({ type }) => type === "play")).toBe(true);
    expect(moves.filter(({ card }) => card === "red").length / 200).toBeCloseTo(0.2, 1);
  });

  it("sharp sheds its own cards of a category before it lays the truth", () => {
    expect(sharp(dealt(["time-1 time-2 pass pass pass"]).view(0)).card).toBe("time-2");
  });

  it("sharp self-destructs rather than lay the fourth truth for the supporters", () => {
    const game = threeDown("", "event-1 time-2 time-3 time-4 time-5");
    expect(sharp(game.view(3)).type).toBe("self-destruct");
  });

  it("sharp takes a truth back with the black at three", () => {
    const move = sharp(threeDown("", "black pass").view(3));
    expect(TRUTH.slice(0, 3)).toContain(move.take);
  });

  it("sharp calls the fourth truth with the red", () => {
    const game = threeDown("red", "pass");
    game.lay(3, "pass");
    expect(sharp(game.view(0))).toMatchObject({ card: "red", call: "event-1" });
  });
});
