// An undo costs what it takes back, and gives what playing from the deal would.
import { expect, test } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { movesOf, openMatch, playMove, rewind, viewOf } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { BY_DAY, changesOfMind } from "../support/long-games.ts";
import { NAMES } from "../support/party.ts";

function open(input, size, seed) {
  const { game, rules } = resolveRules(input);
  const work = { applied: 0 };
  function apply(state, move, dice) {
    work.applied++;
    return game.apply(state, move, dice);
  }
  const opening = { revision: game.revision, rules, players: NAMES.slice(0, size), seed };
  return { work, dealt: openMatch({ ...game, apply }, opening) };
}

test("each undo of a long match plays fewer than 32 moves again", () => {
  const { work, dealt } = open(BY_DAY, 7, "long");
  let match = dealt;
  while (viewOf(match, null).phase !== "vote") match = playMove(match, { type: "advance" });
  match = changesOfMind(2000).reduce(playMove, match);
  const costs = range(100).map(() => {
    work.applied = 0;
    match = rewind(match, match.last.count - 1, "1:");
    return work.applied;
  });
  expect(Math.max(...costs)).toBe(31);
});

test.each([
  ["classic", 12],
  ["langrensha", 12],
  ["reversal", 4],
])("in %s, any run of moves and undos ends where its remaining moves do", (preset, size) => {
  for (const seed of range(5)) {
    const { dealt } = open(preset, size, `undo ${seed}`);
    const { game } = dealt;
    const lot = diceFrom(`${seed}`)("undos");
    let match = dealt;
    for (const undos of range(12)) {
      for (let left = lot.below(90); left > 0 && !game.result(match.state); left--) {
        const moves = range(size).flatMap((seat) => game.moves(match.state, seat));
        match = playMove(match, lot.pick(moves));
      }
      const count = Math.max(0, match.last.count - lot.below(50));
      const era = `${undos}:`;
      const replayed = movesOf(match)
        .slice(0, count)
        .reduce(playMove, openMatch(game, dealt.opening, era));
      match = rewind(match, count, era);
      expect([match.state, movesOf(match)]).toEqual([replayed.state, movesOf(replayed)]);
      for (const viewer of [null, lot.below(size)]) {
        expect(viewOf(match, viewer)).toEqual(viewOf(replayed, viewer));
      }
    }
  }
});
