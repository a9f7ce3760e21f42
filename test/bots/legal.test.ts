// Bots under any rules, alone and among people who do odd things.

import { describe, expect, test } from "vitest";
import { diceFrom, type Lot } from "../../src/engine/dice.ts";
import { BOT_LEVELS, type BotLevel } from "../../src/engine/game.ts";
import { playMove, viewOf } from "../../src/engine/match.ts";
import { copy, range } from "../../src/engine/plain.ts";
import { botFor } from "../../src/games/bots.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import type { MafiaView } from "../../src/games/mafia/parts.ts";
import { ROLE_IDS, SIDES } from "../../src/games/mafia/rules.ts";
import { anyTable, type Match, open } from "./any-table.ts";

const GAMES = 60;

/** Any legal move at all, by any seat or by the table. */
function meddle(match: Match, lot: Lot): Match {
  const { living, names, stage, voteless } = match.state;
  if (living.length === 0) return match;
  const seat = lot.pick(living);
  const view = viewOf(match, seat);
  const roll = lot.below(40);
  if (roll === 0) return playMove(match, { type: "remove", target: seat });
  if (roll === 1) return playMove(match, { type: "advance" });
  if (roll === 2 && stage.phase === "vote" && !voteless.includes(seat)) {
    return playMove(match, { type: "verdict", target: lot.pick([seat, null]) });
  }
  const other = lot.pick(living);
  if (roll < 8 && view.accusationsLeft > 0 && other !== seat) {
    return playMove(match, { seat, type: "accuse", target: other });
  }
  if (roll < 20 && view.talkLeft > 0) {
    const claim = { seat, type: "claim", role: lot.pick(ROLE_IDS) };
    const side = lot.pick(SIDES);
    const report = { seat, type: "report", target: lot.below(names.length), side };
    return playMove(match, lot.pick([claim, report]));
  }
  return view.moves.length > 0 ? playMove(match, lot.pick(view.moves)) : match;
}

/** No timer ever closes a step here, so a stall or a loop fails, as does an illegal move. */
function finish(
  level: BotLevel,
  opened: Match,
  lot: Lot,
  meddling: number,
  steps = Infinity,
): Match {
  const seats = range(opened.state.names.length);
  const bots = seats.map((seat) => botFor(level, `${opened.opening.seed}/${seat}`));
  let match = opened;
  let passes = 0;
  while (match.state.stage.phase !== "over" && match.state.steps < steps) {
    const before = match;
    for (const seat of lot.shuffle(seats)) {
      if (match.state.stage.phase !== "over" && lot.fraction() < meddling) {
        match = meddle(match, lot);
      }
      const move = bots[seat]?.(viewOf(match, seat));
      if (move) match = playMove(match, move);
    }
    const where = `${opened.opening.seed} in ${match.state.stage.phase}`;
    expect(match !== before, `stalled: ${where}`).toBe(true);
    passes = match.state.steps === before.state.steps ? passes + 1 : 0;
    expect(passes, `looping: ${where}`).toBeLessThan(25);
  }
  return match;
}

describe("bots finish by legal moves, with no timer", () => {
  test.each(Object.entries(mafia.presets))("%s", (preset, rules) => {
    for (const level of BOT_LEVELS) {
      for (const players of [Math.max(8, rules.minPlayers), 15]) {
        finish(level, open(preset, players, preset), diceFrom(preset)("order"), 0);
      }
    }
  });

  test("at forty, taking over every seat late in a game", () => {
    const lot = diceFrom("forty")("order");
    let match = open({ extends: "midnight-crew", claims: "allowed" }, 40, "forty");
    while (match.state.living.length > 12) match = meddle(match, lot);
    const ends = match.state.steps + 3;
    expect(finish("sharp", match, lot, 0, ends).state.steps).toBeGreaterThanOrEqual(ends);
  });

  test.each([
    ["sharp", "alone", 0],
    ["sharp", "when people keep moving for their seats", 0.25],
    ["random", "alone", 0],
  ] as const)("%s, with any deck and switches, %s", (level, name, meddling) => {
    for (const number of range(GAMES)) {
      const lot = diceFrom(name)(String(number));
      finish(level, anyTable(lot, `${name}/${number}`), lot, meddling);
    }
  });
});

test("a bot answers from its seed and the view alone, and leaves the view as it was", () => {
  const veteran = botFor("sharp", "same");
  const lot = diceFrom("alone")("order");
  let match = open("killer-in-the-night", 10, "alone");
  while (match.state.stage.phase !== "over") {
    const view: MafiaView = viewOf(match, lot.pick(match.state.living));
    const untouched = copy(view);
    const move = veteran(view);
    expect(view).toEqual(untouched);
    expect(botFor("sharp", "same")(untouched)).toEqual(move);
    if (move) match = playMove(match, move);
  }
});
