// One person among bots gets the role that they ask for, and lives to play a day.
import { describe, expect, test } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { BOT_LEVELS, type BotLevel } from "../../src/engine/game.ts";
import { eventsOf, openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { endsADay, hasADayEnded } from "../../src/games/mafia/bots/learner.ts";
import { killsAlone } from "../../src/games/mafia/bots/traits.ts";
import { dealWith } from "../../src/games/mafia/deal.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import { inPack } from "../../src/games/mafia/roles/index.ts";
import { defaults, type MafiaRules, rolesIn } from "../../src/games/mafia/rules.ts";
import { sparing } from "../../src/games/mafia/sparing.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { anyTable, type Match, open } from "./any-table.ts";
import { botMove, dithering, playSolo } from "./learner.ts";

const TABLES = Number(process.env.PARLOUR_SOLO_TABLES ?? 300);

function dealt(switches: object, deal: string[], seed = "dealt"): Match {
  const rules = resolveRules({ minPlayers: 3, ...switches }).rules as MafiaRules;
  const players = deal.map((_, seat) => String(seat));
  return openMatch(mafia, { revision: 1, rules, players, seed, deal });
}

/** Plays until the first day is settled, by a person who aims at neither themself nor their lover. */
function firstDay(opened: Match, learner: number, level: BotLevel) {
  const lot = diceFrom(opened.opening.seed)(`${learner}/${level}`);
  const anything = dithering(lot);
  const match = playSolo(opened, {
    level,
    learner,
    lot,
    until: (now) => hasADayEnded(eventsOf(now, null)),
    person(view, isAwaited) {
      const isDear = (seat) => seat === learner || view.players[seat]?.lover;
      const isRash = (move) =>
        ["kill", "attack", "poison"].includes(move.type) && isDear(move.target);
      const moves = view.moves.filter((move) => !isRash(move));
      return anything({ ...view, moves: moves.length > 0 ? moves : view.moves }, isAwaited);
    },
  });
  const events = eventsOf(match, null);
  const end = events.findIndex(endsADay);
  const before = end < 0 ? events : events.slice(0, end);
  const DEATHS = ["killed", "grieved", "shot", "duelled"];
  return {
    hasDied: before.some((event) => DEATHS.includes(event.type) && event.seat === learner),
    settledBy: events[end]?.type ?? "nothing",
  };
}

const A_VOTE = /lynched|pardoned|spared/;

test.each(Object.entries(mafia.presets))(
  "%s: every role lives to the first vote",
  (name, rules) => {
    for (const players of [Math.max(7, rules.minPlayers), 15]) {
      for (const role of rolesIn(mafia.deck(rules, players))) {
        for (const level of BOT_LEVELS) {
          const seed = `${name}/${players}/${role}`;
          const deal = dealWith({ rules, players, seat: 2, role }, diceFrom(seed));
          const day = firstDay(dealt(rules, deal, seed), 2, level);
          expect(day, seed).toEqual({ hasDied: false, settledBy: expect.stringMatching(A_VOTE) });
        }
      }
    }
  },
);

test.each(BOT_LEVELS)(
  "with any deck and switches, %s bots leave the person a day",
  (level) => {
    let cutShort = 0;
    for (const number of range(TABLES)) {
      const seed = `solo/${level}/${number}`;
      const lot = diceFrom(seed)("table");
      const opened = anyTable(lot, seed);
      const { roles, rules } = opened.state;
      const learner = lot.below(roles.length);
      const { hasDied, settledBy } = firstDay(opened, learner, level);
      const others = roles.filter((role) => !inPack(role)).length;
      // Below this, a guard or a lover may leave the killers nobody else.
      if (others > 3) expect(hasDied, seed).toBe(false);
      expect(settledBy, seed).not.toMatch(/duelled|confessed/);
      if (settledBy !== "nothing") continue;
      cutShort++;
      // Only where a death or two, which the rules or the person insist on, end the game.
      const margin = others - Math.max(2, roles.length - others);
      const mayEndIt = killsAlone(roles[learner]) && roles.length - others <= 2;
      expect(margin <= 3 || mayEndIt || rules.ending === "side-wipeout", seed).toBe(true);
    }
    expect(cutShort / TABLES).toBeLessThan(0.03);
  },
  600_000,
);

describe("the first night", () => {
  const GUARDED = [
    "bodyguard",
    "mafia",
    "townsperson",
    "townsperson",
    "townsperson",
    "townsperson",
  ];
  const roles = { detective: 0, healer: 0 };

  /** Lets the bots move until none has more to do. */
  function settled(opened: Match): Match {
    let match = opened;
    for (let before: Match | null = null; before !== match; ) {
      before = match;
      for (const seat of match.state.living.filter((other) => other !== 0)) {
        const move = match.state.stage.phase === "night" && botMove(match, seat, 0);
        if (move) match = playMove(match, move);
      }
    }
    return match;
  }
  const nightOf = (match: Match) => settled(playMove(match, { type: "advance" }));

  test("the pack turn away from a victim whom the person goes to guard", () => {
    const night = nightOf(dealt({ mafia: 1, roles: { ...roles, bodyguard: 1 } }, GUARDED));
    const target = night.state.picks.find(({ act }) => act === "kill")?.target;
    const { state } = settled(playMove(night, { seat: 0, type: "protect", target }));
    expect(state.stage.phase).toBe("discuss");
    expect(state.living).toHaveLength(5);
    expect(state.living).toEqual(expect.arrayContaining([0, target]));
  });

  test("a timer that runs out on an idle person finds the pack agreed on somebody else", () => {
    for (const seed of range(30).map(String)) {
      const night = nightOf(dealt({ mafia: 1, roles: { ...roles, bodyguard: 1 } }, GUARDED, seed));
      expect(playMove(night, { type: "advance" }).state.living).toContain(0);
    }
  });

  test("a healer is there when the pack's attack would end the game", () => {
    const deal = ["townsperson", "mafia", "mafia", "healer", "townsperson"];
    for (const seed of range(20).map(String)) {
      const night = nightOf(dealt({ mafia: 2, roles: { ...roles, healer: 1 } }, deal, seed));
      const { state } = playMove(night, { seat: 0, type: "suspect", target: 1 });
      expect(state.stage.phase).toBe("discuss");
    }
  });

  test("is the only one on which the person is safe", () => {
    let match = open({ start: "day" }, 9, "later");
    match = playMove(playMove(match, { type: "advance" }), { type: "verdict", target: null });
    const killer = match.state.roles.indexOf("mafia");
    const view = viewOf(match, killer);
    const learner = match.state.roles.indexOf("townsperson");
    expect(sparing(view, learner, match.state)).toEqual({ ...view, learner });
  });
});

describe("a chosen role", () => {
  const wish = { rules: defaults, players: 8, seat: 3, role: "detective" };

  test("is dealt to its seat, and the rest by lot", () => {
    const deals = range(60).map((seed) => dealWith(wish, diceFrom(String(seed))));
    for (const deal of deals) expect(dealt({}, deal).state.roles[3]).toBe("detective");
    const seats = new Set(deals.map((deal) => deal.indexOf("healer")));
    expect([...seats].sort()).toEqual([0, 1, 2, 4, 5, 6, 7]);
  });

  test.each(["witch", "constructor"])("is refused if it is %s, which the deck lacks", (role) => {
    expect(() => dealWith({ ...wish, role }, diceFrom("no"))).toThrow(
      expect.objectContaining({
        code: "bad-rules",
        reason: expect.objectContaining({ type: "not-in-the-deck" }),
      }),
    );
  });
});
