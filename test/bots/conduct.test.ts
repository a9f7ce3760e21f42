// What a sharp bot does at particular moments, with the other seats played by hand.
import { describe, expect, test } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/plain.ts";
import { mindOf } from "../../src/games/mafia/bots/mind.ts";
import { type MafiaView, startMatch } from "../../src/index.ts";
import { botsTable, SEEDS } from "./table.ts";

const [MAFIA, PARTNER, DETECTIVE, HEALER] = [0, 1, 2, 3];

/** Seats 0 and 1 are mafia, 2 the detective and 3 the healer. The first night has just fallen. */
function table(switches = {}) {
  const seated = botsTable(["mafia", "mafia", "detective", "healer"], switches);
  return {
    ...seated,
    night(victim: number, look?: number) {
      seated.play({ seat: MAFIA, type: "kill", target: victim });
      if (look !== undefined) seated.play({ seat: DETECTIVE, type: "investigate", target: look });
      seated.advance();
    },
  };
}

describe("beliefs", () => {
  test("start even among the seats that could be mafia", () => {
    const { night, beliefs } = table();
    night(8);
    for (const [seat, chance] of beliefs(4).entries()) {
      expect(chance).toBeCloseTo(seat === 4 || seat === 8 ? 0 : 2 / 7, 10);
    }
  });

  test("know that a game which goes on has a mafia left, though no card is shown", () => {
    const { night, play, beliefs } = table({ reveal: "none", ending: "wipeout" });
    night(8);
    play({ type: "verdict", target: 5 });
    night(7);
    play({ type: "verdict", target: 6 });
    // Of the 15 pairs among six seats, the two who were lynched cannot be the one.
    expect(beliefs(4)[5]).toBeCloseTo(4 / 14, 10);
    expect(beliefs(4)[0]).toBeCloseTo(5 / 14, 10);
  });

  test("split between rival detectives, until one is proved wrong", () => {
    const { night, accuse, play, beliefs } = table();
    night(8, PARTNER);
    accuse(DETECTIVE, PARTNER);
    accuse(MAFIA, 5);
    expect(beliefs(4)[MAFIA]).toBeCloseTo(beliefs(4)[DETECTIVE], 10);
    play({ type: "verdict", target: 5 });
    expect(beliefs(4)[MAFIA]).toBeGreaterThan(0.9);
    // Less sure, since both rivals may be mafia.
    expect(beliefs(4)[PARTNER]).toBeGreaterThan(0.75);
  });

  test("are sampled at a table too large to count, and still find the accused", () => {
    const deal = range(40).map((seat) =>
      seat < 10 ? "mafia" : seat === 10 ? "detective" : "townsperson",
    );
    const rules = { roles: { healer: 0 } };
    const match = startMatch({ rules, players: range(40).map(String), seed: "large", deal });
    match.play({ type: "advance" });
    match.play({ seat: 0, type: "kill", target: 39 });
    match.play({ type: "advance" });
    match.play({ seat: 10, type: "claim", role: "detective" });
    match.play({ seat: 10, type: "report", target: 3, side: "mafia" });
    match.play({ type: "advance" });
    for (const seat of range(38).slice(11)) match.play({ seat, type: "pass" });
    const { mafia } = mindOf(match.view(20) as MafiaView, 20, diceFrom("mind")).beliefs();
    expect(mafia.reduce((sum, chance) => sum + chance)).toBeCloseTo(10, 6);
    expect(mafia.indexOf(Math.max(...mafia))).toBe(3);
  });
});

describe("the town", () => {
  test("a detective who has found a mafia says so, and who they are, before `ready`", () => {
    const { night, ask, play } = table();
    night(8, PARTNER);
    const said = range(4).map(() => {
      const move = ask(DETECTIVE);
      if (move) play(move);
      return move;
    });
    expect(said).toMatchObject([
      { type: "report", target: PARTNER, side: "mafia" },
      { type: "claim", role: "detective" },
      { type: "accuse", target: PARTNER, text: expect.stringMatching(/^bot:my-finding#/) },
      { type: "ready" },
    ]);
  });

  test("a detective with little to tell stays hidden, until impersonated", () => {
    const { night, ask, accuse } = table();
    night(8, 5);
    expect(ask(DETECTIVE)).toMatchObject({ type: "ready" });
    accuse(MAFIA, 6);
    expect(ask(DETECTIVE)).toMatchObject({ type: "claim", role: "detective" });
  });

  test("where claims are forbidden, a detective speaks by accusing and voting", () => {
    const { night, ask, advance } = table({ claims: "forbidden" });
    night(8, PARTNER);
    expect(ask(DETECTIVE)).toMatchObject({ type: "accuse", target: PARTNER });
    advance();
    expect(ask(DETECTIVE)).toMatchObject({ type: "vote", target: PARTNER });
  });

  test.each(SEEDS)("follows an uncontested detective, whom the healer guards (%s)", (seed) => {
    const { night, accuse, advance, ask, play } = table();
    night(8, PARTNER);
    accuse(DETECTIVE, PARTNER);
    advance();
    expect(ask(4, seed)).toMatchObject({ type: "vote", target: PARTNER });
    play({ type: "verdict", target: PARTNER });
    expect(ask(HEALER, seed)).toMatchObject({ type: "heal", target: DETECTIVE });
  });

  test("changes a vote when a detective speaks up late", () => {
    const { night, accuse, advance, ask, play } = table();
    night(8, PARTNER);
    advance();
    play({ seat: 4, type: "vote", target: 5 });
    expect(ask(4)).toBeNull();
    accuse(DETECTIVE, PARTNER);
    expect(ask(4)).toMatchObject({ type: "vote", target: PARTNER });
  });

  test("gives the reason that holds, to nominate and to defend", () => {
    const { night, accuse, advance, ask, play } = table({ nominations: "three", defence: true });
    night(8, PARTNER);
    accuse(DETECTIVE, PARTNER);
    advance();
    expect(ask(4)).toMatchObject({
      target: PARTNER,
      text: expect.stringMatching(/^bot:accused-by@2#/),
    });
    play({ seat: MAFIA, type: "nominate", target: DETECTIVE });
    advance();
    expect(ask(DETECTIVE)).toMatchObject({
      type: "defend",
      text: expect.stringMatching(/^bot:my-claim#/),
    });
  });
});

describe("the mafia", () => {
  test("follow a partner's pick, and each change of mind", () => {
    const { play, ask } = table();
    for (const target of [5, 7, 5]) {
      play({ seat: PARTNER, type: "kill", target });
      const move = ask(MAFIA);
      expect(move).toMatchObject({ type: "kill", target });
      if (move) play(move);
      expect(ask(MAFIA)).toBeNull();
    }
  });

  test("mostly answer an accusation with a counter-claim", () => {
    const { night, accuse, ask } = table();
    night(8, PARTNER);
    accuse(DETECTIVE, PARTNER);
    const counters = SEEDS.map((seed) => ask(PARTNER, seed)).filter(
      (move) => move?.type === "report" && move.target === DETECTIVE && move.side === "mafia",
    );
    expect(counters.length).toBeGreaterThan(SEEDS.length / 2);
  });

  test("sacrifice a partner who is sure to hang", () => {
    const { night, accuse, advance, ask, play } = table({ badge: true });
    night(8, PARTNER);
    accuse(DETECTIVE, PARTNER);
    play({ seat: DETECTIVE, type: "show" });
    advance();
    expect(ask(MAFIA)).toMatchObject({ type: "vote", target: PARTNER });
  });

  test("kill a known detective who has no healer left", () => {
    const { night, accuse, ask, play } = table();
    night(HEALER, PARTNER);
    accuse(DETECTIVE, PARTNER);
    play({ type: "verdict", target: PARTNER });
    for (const seed of SEEDS) expect(ask(MAFIA, seed)).toMatchObject({ target: DETECTIVE });
  });
});

test("every role picks once a night", () => {
  const { ask, play, view } = table();
  for (const seat of [DETECTIVE, HEALER, MAFIA, PARTNER, 4]) {
    const move = ask(seat);
    if (move) play(move);
    expect(view(seat).players[seat]?.pick).toBeDefined();
    expect(ask(seat)).toBeNull();
  }
});
