// Sharp bots under any rules, alone and among people who do odd things.

import { describe, expect, test } from "vitest";
import { diceFrom, type Lot } from "../../src/engine/dice.ts";
import { type MatchState, openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { copy, range } from "../../src/engine/plain.ts";
import { botFor } from "../../src/games/bots.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import type { MafiaParts, MafiaView } from "../../src/games/mafia/parts.ts";
import type { MafiaRules } from "../../src/games/mafia/rules.ts";
import { ROLE_IDS } from "../../src/games/mafia/rules.ts";
import { resolveRules } from "../../src/games/rules.ts";

type Match = MatchState<MafiaParts>;

const GAMES = 100;

function open(rules: unknown, players: number, seed: string): Match {
  const resolved = resolveRules(rules).rules as MafiaRules;
  return openMatch(mafia, {
    revision: 1,
    rules: resolved,
    players: range(players).map(String),
    seed,
  });
}

function anyTable(lot: Lot, seed: string): Match {
  const flag = () => lot.pick([true, false]);
  const players = 3 + lot.below(lot.pick([5, 5, 7, 11]));
  const rules = {
    minPlayers: 3,
    mafia: 1 + lot.below(Math.ceil(players / 2)),
    roles: { detective: lot.pick([0, 1, 1, 2, 3]), healer: lot.pick([0, 1, 1, 2]) },
    start: lot.pick(["day", "night"]),
    selfHeal: flag(),
    repeatHeal: flag(),
    firstLook: lot.pick(["side", "role"]),
    nominations: lot.pick(["none", "three", "up-to-three"]),
    defence: flag(),
    ballot: lot.pick(["open", "secret"]),
    abstain: flag(),
    revotes: lot.pick([0, 1, 5]),
    tie: lot.pick(["lot", "nobody"]),
    reveal: lot.pick(["all", "lynched", "none"]),
    claims: lot.pick(["allowed", "allowed", "forbidden"]),
    badge: flag(),
    ending: lot.pick(["parity", "wipeout", "down-to-one", "last-turn", "showdown"]),
    ghosts: lot.pick(["watch", "blind", "exclaim"]),
  };
  try {
    return open(rules, players, seed);
  } catch {
    return anyTable(lot, seed);
  }
}

/** Any legal move at all, by any seat or by the table. */
function meddle(match: Match, lot: Lot): Match {
  const { living, names, stage } = match.state;
  const seat = lot.pick(living);
  const view = viewOf(match, seat);
  const roll = lot.below(40);
  if (roll === 0) return playMove(match, { type: "remove", target: seat });
  if (roll === 1) return playMove(match, { type: "advance" });
  if (roll === 2 && stage.phase === "vote") {
    return playMove(match, { type: "verdict", target: lot.pick([seat, null]) });
  }
  if (roll < 20 && view.talkLeft > 0) {
    const claim = { seat, type: "claim", role: lot.pick(ROLE_IDS) };
    const side = lot.pick(["town", "mafia"]);
    const report = { seat, type: "report", target: lot.below(names.length), side };
    return playMove(match, lot.pick([claim, report]));
  }
  return view.moves.length > 0 ? playMove(match, lot.pick(view.moves)) : match;
}

/** No timer ever closes a step here, so a stall or a loop fails, as does an illegal move. */
function finish(opened: Match, lot: Lot, meddling: number, steps = Infinity): Match {
  const seats = range(opened.state.names.length);
  const bots = seats.map((seat) => botFor("sharp", `${opened.opening.seed}/${seat}`));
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

describe("sharp bots finish by legal moves, with no timer", () => {
  test.each(Object.keys(mafia.presets))("%s", (preset) => {
    for (const players of [8, 11])
      finish(open(preset, players, preset), diceFrom(preset)("order"), 0);
  });

  test("at forty, taking over every seat late in a game", () => {
    const lot = diceFrom("forty")("order");
    let match = open({ extends: "midnight-crew", claims: "allowed" }, 40, "forty");
    while (match.state.living.length > 12) match = meddle(match, lot);
    const ends = match.state.steps + 3;
    expect(finish(match, lot, 0, ends).state.steps).toBeGreaterThanOrEqual(ends);
  });

  test.each([
    ["alone", 0],
    ["when people keep moving for their seats", 0.25],
  ])("under any switches, %s", (name, meddling) => {
    for (const number of range(GAMES)) {
      const lot = diceFrom(name)(String(number));
      finish(anyTable(lot, `${name}/${number}`), lot, meddling);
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
