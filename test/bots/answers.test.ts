// What bots say to a person, and what they are afterwards found to have thought.
import { describe, expect, test } from "vitest";
import { botSeed, diceFrom } from "../../src/engine/dice.ts";
import { movesOf, openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { botWaitMs } from "../../src/games/mafia/bot-waits.ts";
import { mindOf } from "../../src/games/mafia/bots/mind.ts";
import { daysOf, thoughtOf } from "../../src/games/mafia/bots/thoughts.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import { inPack } from "../../src/games/mafia/roles/index.ts";
import { sparing } from "../../src/games/mafia/sparing.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { castOf } from "../../src/text/mafia/cast.ts";
import { deedOf, groundsIn, pretenceOf } from "../../src/text/mafia/thoughts.ts";
import { reasonsAgainst } from "../../src/web/games/mafia/parts/remarks.ts";
import { anyTable, type Match, open } from "./any-table.ts";
import { botMove, dithering, playSolo } from "./learner.ts";
import { botsTable, SEEDS } from "./table.ts";

const [MAFIA, DETECTIVE, PERSON, PLAIN] = [0, 2, 4, 5];

function morning(switches = {}) {
  const table = botsTable(["mafia", "mafia", "detective", "healer"], switches);
  table.play(
    { seat: MAFIA, type: "kill", target: 8 },
    { seat: DETECTIVE, type: "investigate", target: 1 },
  );
  table.advance();
  return table;
}

/** A whole game, by a person who accuses somebody each day and otherwise moves by lot. */
function solo(opened: Match): Match {
  const lot = diceFrom(opened.opening.seed)("solo");
  return playSolo(opened, {
    level: "sharp",
    learner: 0,
    lot,
    person(view, isAwaited) {
      const others = [...view.players.keys()].filter((it) => it > 0 && view.players[it]?.alive);
      if (view.accusationsLeft < 3) return dithering(lot)(view, isAwaited);
      return { seat: 0, type: "accuse", target: lot.pick(others) };
    },
  });
}

describe("a person's accusation", () => {
  test.each([
    ["in open talk", {}],
    ["out of turn", { speeches: true }],
    ["where claims are forbidden", { claims: "forbidden" }],
  ])("is answered %s, by the guilty as by the innocent", (_, switches) => {
    for (const target of [MAFIA, PLAIN]) {
      const { play, ask } = morning(switches);
      play({ seat: PERSON, type: "accuse", target });
      expect(ask(target)?.text).toMatch(
        /^bot:not-me@4#\d+ bot:no-record#\d+ bot:(pointing-at|you-then)@/,
      );
    }
  });

  test("is answered by a bot that is ready, once for each time that it is made", () => {
    const { play, turn } = morning();
    play({ seat: PLAIN, type: "ready" }, { seat: PERSON, type: "accuse", target: PLAIN });
    expect(turn(PLAIN)).toMatchObject([{ text: expect.stringMatching(/^bot:not-me@4#/) }]);
    play({ seat: PERSON, type: "accuse", target: PLAIN });
    expect(turn(PLAIN)).toMatchObject([{ text: expect.stringMatching(/^bot:said-already@4#/) }]);
  });

  test("weighs with the bots, who say so, but less than a finding", () => {
    const { play, beliefs, advance, ask, accuse } = morning();
    const before = beliefs(6)[PLAIN];
    play({ seat: PERSON, type: "accuse", target: PLAIN });
    expect(beliefs(6)[PLAIN]).toBeGreaterThan(before + 0.05);
    advance();
    for (const seed of SEEDS) {
      expect(ask(6, seed)).toMatchObject({
        target: PLAIN,
        text: expect.stringMatching(/^bot:agree-with@4#/),
      });
    }
    accuse(DETECTIVE, 1);
    expect(ask(6)).toMatchObject({ type: "vote", target: 1 });
  });

  test("makes its maker look worse when it proves wrong", () => {
    const { play, beliefs } = morning();
    play({ seat: PERSON, type: "accuse", target: PLAIN }, { type: "verdict", target: PLAIN });
    expect(beliefs(6)[PERSON]).toBeGreaterThan(beliefs(6)[7]);
  });
});

describe("one who plays alone", () => {
  const day = () => playMove(open({ start: "day" }, 7, "day"), { type: "advance" });

  test("talks an accuser out of a hunch", () => {
    const accuser = day().state.roles.lastIndexOf("townsperson");
    let match = playMove(day(), { seat: accuser, type: "accuse", target: 0, text: "bot:hunch#0" });
    match = playMove(match, { seat: 0, type: "report", target: 0, side: "town" });
    expect(botMove(match, accuser, 0)?.text).toMatch(/^bot:persuaded@0#/);
  });

  test("has time to answer before the vote that puts them out", () => {
    let match = playMove(playMove(day(), { type: "advance" }), {
      seat: 0,
      type: "vote",
      target: 1,
    });
    const last = { seat: 6, type: "vote", target: 0 } as const;
    expect(botWaitMs(match.state, last, [0])).toBe(0);
    for (const seat of [1, 2, 3, 4, 5]) match = playMove(match, { seat, type: "vote", target: 0 });
    expect(botWaitMs(match.state, last, [0])).toBeGreaterThan(10_000);
    expect(botWaitMs(match.state, last, [1])).toBe(0);
  });

  test.each(["open", "sealed", "secret"])(
    "is told why they were voted out: %s ballot",
    (ballot) => {
      const views = range(16).map((seed) => viewOf(solo(open({ ballot }, 7, `why/${seed}`)), 0));
      const lynched = views.filter(({ events }) =>
        events.some((it) => it.type === "lynched" && it.seat === 0),
      );
      expect(lynched.length).toBeGreaterThan(0);
      for (const view of lynched) {
        expect(reasonsAgainst(view).length).toBeGreaterThan(0);
        for (const { text } of reasonsAgainst(view)) expect(text).toMatch(/^bot:/);
      }
    },
  );
});

describe("afterwards", () => {
  test("a bot's thoughts give the evidence that moved it, and own up to a lie", () => {
    const deal = ["mafia", "mafia", "detective", "healer", ...Array(5).fill("townsperson")];
    const opened = openMatch(mafia, { ...open({}, 9, "told").opening, deal });
    const [day] = daysOf(opened, [
      { type: "advance" },
      { seat: MAFIA, type: "kill", target: 8 },
      { seat: DETECTIVE, type: "investigate", target: 1 },
      { type: "advance" },
      { seat: DETECTIVE, type: "claim", role: "detective" },
      { seat: DETECTIVE, type: "report", target: 1, side: "mafia" },
      { seat: MAFIA, type: "claim", role: "healer" },
      { seat: PERSON, type: "accuse", target: PLAIN },
      ...[MAFIA, DETECTIVE, PLAIN].map((seat) => ({
        seat,
        type: "accuse",
        target: 1,
        text: "bot:hunch#0",
      })),
      { type: "verdict", target: 1 },
    ]);
    expect(day.bots).toEqual([MAFIA, DETECTIVE, PLAIN]);
    expect(thoughtOf(day, DETECTIVE, PERSON).suspects[0]).toMatchObject({
      seat: 1,
      chance: expect.closeTo(1),
      grounds: [{ type: "found", side: "mafia" }],
    });
    expect(thoughtOf(day, PLAIN, PERSON).suspects[0]).toMatchObject({
      seat: 1,
      grounds: [{ type: "reported", seats: [DETECTIVE] }],
    });
    expect(thoughtOf(day, MAFIA, PERSON)).toMatchObject({
      goal: "pack",
      target: 1,
      lie: "healer",
      suspects: [],
    });
  });

  test("any game among bots finishes, and its thoughts can be told in every language", () => {
    let told = 0;
    for (const number of range(25)) {
      const opened = anyTable(diceFrom("thoughts")(String(number)), `thoughts/${number}`);
      const match = solo(opened);
      for (const day of daysOf(opened, movesOf(match))) {
        expect(day.bots).not.toContain(0);
        const { roles } = day.match.state;
        for (const thought of day.bots.map((seat) => thoughtOf(day, seat, 0))) {
          const { chance } = thought.ofSubject ?? {};
          if (thought.goal === "town" && chance !== undefined) {
            // What the room handed the bot, weighed with the bot's own dice.
            const view = sparing(viewOf(day.match, thought.seat), 0, day.match.state);
            const dice = diceFrom(botSeed(opened.opening.seed, thought.seat));
            expect(chance).toBe(mindOf(view, thought.seat, dice).suspicion(0));
          }
          expect(thought.goal === "pack").toBe(inPack(roles[thought.seat]));
          for (const language of LANGUAGES) {
            const telling = { ...castOf(language, viewOf(match, 0)), language, you: 0, roles };
            const grounds = thought.suspects.map((suspect) => groundsIn(telling, suspect));
            const all = [...grounds, deedOf(telling, thought), pretenceOf(telling, thought)];
            expect(grounds).not.toContain("");
            expect(all.join()).not.toMatch(/undefined|[{}]/);
            told += grounds.length;
          }
        }
      }
    }
    expect(told).toBeGreaterThan(100);
  });
});
