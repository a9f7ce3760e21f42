// What every game must do, whatever its rules. A new game is tested here by being in the list.
import { describe, expect, it } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { BOT_LEVELS } from "../../src/engine/game.ts";
import { openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { isSame, range } from "../../src/engine/plain.ts";
import { recordOf } from "../../src/engine/record.ts";
import { botFor } from "../../src/games/bots.ts";
import { GAMES } from "../../src/games/index.ts";
import { resumeMatch } from "../../src/index.ts";
import { explain } from "../../src/text/refusals.ts";
import { NAMES } from "../support/party.ts";
import { mixedDeck, sizesOf, variantsOf } from "../support/variants.ts";

const MOST_MOVES = 20_000;

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const inner of Object.values(value)) freeze(inner);
}

const open = (game, rules, size, seed) =>
  openMatch(game, { revision: game.revision, rules, players: NAMES.slice(0, size), seed });

/** Mostly a seat's move, now and then a timeout or a removal. */
function anyMove(match, lot) {
  const { game, state } = match;
  const clock = lot.pick(game.clocks(state));
  const roll = lot.below(200);
  const { players } = game.scene(state, null);
  const living = clock.seats.filter((seat) => players[seat].alive);
  if (roll < 2) return { type: "remove", target: lot.pick(living) };
  const mover = lot.shuffle(clock.seats).find((seat) => game.moves(state, seat).length > 0);
  expect(mover, "a step that nobody can move in").toBeDefined();
  return roll < 12 ? clock.timeout : lot.pick(game.moves(state, mover));
}

function checkMoves(match, seat, lot) {
  const { moves, step } = viewOf(match, seat);
  expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(moves.length);
  expect(moves.every((move) => move.seat === seat && move.step === step)).toBe(true);
  for (const move of moves) playMove(match, move);

  // The list is complete, too: what another may do and this seat does not list is refused, in words.
  const other = lot.below(match.opening.players.length);
  for (const theirs of viewOf(match, other).moves.slice(0, 8)) {
    const move = { ...theirs, seat, step };
    if (moves.some((listed) => isSame(listed, move))) continue;
    let refusal = null;
    try {
      playMove(match, move);
    } catch (error) {
      refusal = error;
    }
    expect(refusal?.code, JSON.stringify(move)).toBe("illegal-move");
    expect(explain(refusal.reason)).not.toBe(refusal.reason.type);
  }
}

function checkReplay(match, viewers) {
  const again = resumeMatch(JSON.parse(JSON.stringify(recordOf(match))));
  for (const viewer of viewers) {
    const view = viewOf(match, viewer);
    expect(JSON.stringify(again.view(viewer))).toBe(JSON.stringify(view));
    expect(isSame(view, JSON.parse(JSON.stringify(view))), "a view is plain JSON").toBe(true);
  }
}

function playAtRandom(game, rules, size, seed) {
  const lot = diceFrom(seed)("conformance");
  let match = open(game, rules, size, seed);
  while (!game.result(match.state)) {
    expect(match.last.count).toBeLessThan(MOST_MOVES);
    // A game that changed the state it was given would now throw.
    freeze(match.state);
    if (lot.below(size) === 0) checkMoves(match, lot.below(size), lot);
    if (lot.below(300) === 0) checkReplay(match, [null, lot.below(size)]);
    const next = playMove(match, anyMove(match, lot));
    if (game.standsStill?.(match.state, next.state)) {
      const { seat = 0 } = lot.below(2) === 0 ? next.last.move : { seat: lot.below(size) };
      const [was, is] = [match, next].map((each) => [
        viewOf(each, seat, []).moves,
        game.clocks(each.state),
        game.channels(each.state, seat),
        game.result(each.state),
      ]);
      expect(isSame(was, is), "what was said to stand still").toBe(true);
    }
    match = next;
  }
  checkReplay(match, [null, 0, size - 1]);
  expect([...game.sides, "alone", "lovers", "nobody"]).toContain(game.result(match.state).side);
  expect(game.clocks(match.state)).toEqual([]);
  expect(range(size).flatMap((seat) => game.moves(match.state, seat))).toEqual([]);
}

describe.each(GAMES.map((game) => [game.id, game]))("%s", (_, game) => {
  it.each(Object.entries(game.presets))("%s ends and replays at every size", (id, rules) => {
    for (const size of sizesOf(game, rules)) playAtRandom(game, rules, size, `${id}/${size}`);
  });

  it.each(variantsOf(game))("does so with %s", (label, rules) => {
    for (const size of sizesOf(game, rules).slice(0, 4)) playAtRandom(game, rules, size, label);
  });

  it("does so with every switch and the deck set by lot", () => {
    for (const round of range(300)) {
      const lot = diceFrom("mixed")(`${round}`);
      const rules = mixedDeck(game, lot);
      playAtRandom(game, rules, lot.pick(sizesOf(game, rules).slice(0, 6)), `mixed/${round}`);
    }
  });

  it.each(BOT_LEVELS)("is played to its end by %s bots, with no help from the table", (level) => {
    const mixed = range(20).map((round) => [
      `${round}`,
      mixedDeck(game, diceFrom("bots")(`${round}`)),
    ]);
    for (const [id, rules] of [...Object.entries(game.presets), ...mixed]) {
      for (const size of sizesOf(game, rules).slice(0, 2)) {
        const bots = range(size).map((seat) => botFor(level, `${id}/${seat}`));
        let match = open(game, rules, size, id);
        while (!game.result(match.state)) {
          const { count } = match.last;
          for (const [seat, choose] of bots.entries()) {
            const move = choose(viewOf(match, seat));
            if (move) match = playMove(match, move);
          }
          expect(match.last.count).toBeGreaterThan(count);
          expect(match.last.count).toBeLessThan(MOST_MOVES);
        }
      }
    }
  });

  it("refuses a move for a step that has passed", () => {
    const rules = game.defaults;
    const match = open(game, rules, sizesOf(game, rules)[0], "stale");
    const [{ timeout, step }] = game.clocks(match.state);
    const later = playMove(match, { ...timeout, step });
    const stale = expect.objectContaining({ code: "stale-move" });
    expect(() => playMove(later, { ...timeout, step })).toThrow(stale);
    const moves = match.opening.players.flatMap((_, seat) => viewOf(match, seat).moves);
    expect(() => playMove(later, moves[0])).toThrow(stale);
  });
});
