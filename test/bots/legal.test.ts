// Bots under any rules, alone and among people who do odd things.

import { describe, expect, test } from "vitest";
import { diceFrom, type Lot } from "../../src/engine/dice.ts";
import { BOT_LEVELS, type BotLevel } from "../../src/engine/game.ts";
import { type MatchState, openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { copy, range } from "../../src/engine/plain.ts";
import { botFor } from "../../src/games/bots.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import type { MafiaParts, MafiaView } from "../../src/games/mafia/parts.ts";
import { ROLES } from "../../src/games/mafia/roles/index.ts";
import type { MafiaRules } from "../../src/games/mafia/rules.ts";
import { CHOSEN_ROLES, ROLE_IDS, SIDES } from "../../src/games/mafia/rules.ts";
import { resolveRules } from "../../src/games/rules.ts";

type Match = MatchState<MafiaParts>;

const GAMES = 60;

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
  const players = 3 + lot.below(lot.pick([5, 7, 11, 13]));
  const cast = lot.shuffle(CHOSEN_ROLES).slice(0, lot.below(players));
  const rules = {
    minPlayers: 3,
    mafia: 1 + lot.below(Math.ceil(players / 2)),
    roles: {
      ...Object.fromEntries(cast.map((role) => [role, ROLES[role].fellowship ? 2 : 1])),
      detective: lot.pick([0, 1, 1, 2, 3]),
      healer: lot.pick([0, 1, 1, 2]),
    },
    start: lot.pick(["day", "night"]),
    selfHeal: flag(),
    repeatHeal: flag(),
    firstLook: lot.pick(["side", "role"]),
    nominations: lot.pick(["none", "three", "up-to-three"]),
    defence: flag(),
    ballot: lot.pick(["open", "secret", "sealed"]),
    abstain: flag(),
    revotes: lot.pick([0, 1, 5]),
    tie: lot.pick(["lot", "nobody"]),
    reveal: lot.pick(["all", "lynched", "none"]),
    claims: lot.pick(["allowed", "allowed", "forbidden"]),
    badge: flag(),
    ending: lot.pick(["parity", "wipeout", "down-to-one", "last-turn", "showdown", "side-wipeout"]),
    ghosts: lot.pick(["watch", "blind", "exclaim"]),
    firstNight: lot.pick(["deadly", "peaceful"]),
    prey: lot.pick(["town", "anyone"]),
    laterLooks: lot.pick(["side", "role"]),
    potions: lot.pick(["both", "one"]),
    selfSave: lot.pick(["always", "first-night", "never"]),
    lastWords: lot.pick(["never", "always", "except-later-nights"]),
    captain: lot.pick(["none", "double", "one-and-a-half"]),
    election: lot.pick(["after-dawn", "before-dawn"]),
    speeches: flag(),
    runoff: flag(),
    confess: flag(),
    selfVote: flag(),
    passes: lot.pick(["count", "ignored"]),
  };
  try {
    return open(rules, players, seed);
  } catch {
    return anyTable(lot, seed);
  }
}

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
