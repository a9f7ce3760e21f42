import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { diceFrom } from "../../engine/dice.ts";
import { openMatch, playMove } from "../../engine/match.ts";
import { resolveRules } from "../rules.ts";
import { mafia } from "./index.ts";
import { blindOdds } from "./odds.ts";

const rulesOf = (input) => resolveRules(input).rules;
const plain = { roles: { detective: 0, healer: 0 }, mafia: 2 };

describe("the rulebook's values", () => {
  test.each([
    [{ ...plain, ending: "parity", start: "day" }, 7, "8/35"],
    [{ ...plain, ending: "parity", start: "night" }, 12, "244/693"],
    [{ ...plain, ending: "wipeout", start: "day" }, 8, "29/64"],
    ["mafia-vs-mob", 9, "13/32"],
    ["dorm-mafia", 6, "42817/172800"],
    ["killer-in-the-night", 8, "1326679/3528000"],
  ])("%j at %i is %s", (rules, players, fraction) => {
    const [part, whole] = fraction.split("/").map(Number);
    expect(blindOdds(rulesOf(rules), players).town).toEqual({
      fraction,
      probability: part / whole,
    });
  });

  test("mafia-vs-mob swings with the table", () => {
    const percent = (players) =>
      Math.round(100 * blindOdds(rulesOf("mafia-vs-mob"), players).town.probability);
    expect([6, 7, 12].map(percent)).toEqual([13, 67, 6]);
  });
});

test("a hopeless town has 0/1", () => {
  expect(blindOdds(rulesOf(plain), 5).town).toEqual({ fraction: "0/1", probability: 0 });
});

test("rules that cannot be played have no odds", () => {
  expect(() => blindOdds(rulesOf("classic"), 4)).toThrow("too-few-players");
});

describe("with the full cast", () => {
  const town = (rules, players = 12) => blindOdds(rulesOf(rules), players).town.fraction;

  test.each(["medium", "apprentice", "tracker", "lookout", "godfather", "don", "madman"])(
    "%s changes nothing",
    (role) => {
      expect(town({ roles: { [role]: 1 } })).toBe(town({}));
    },
  );

  test.each([
    ...["hunter", "witch", "cupid", "bodyguard", "jailer", "vigilante", "elder", "idiot", "mayor"],
    ...["knight", "cursed", "wild-child", "blocker", "recruiter", "enforcer", "jester"],
    ...["serial-killer", "fox", "piper"],
  ])("%s is refused, by name", (role) => {
    const reason = expect.objectContaining({ type: "odds-unknown", role });
    expect(() => town({ roles: { [role]: 1 } })).toThrow(expect.objectContaining({ reason }));
  });

  test("so are side-wipeout, and a madman where he could end the game", () => {
    expect(() => town({ ending: "side-wipeout" })).toThrow("odds-unknown");
    expect(() => town({ ending: "wipeout", roles: { madman: 1 } })).toThrow("odds-unknown");
  });

  test("a peaceful first night is left out", () => {
    expect(town({ ...plain, firstNight: "peaceful" }, 7)).toBe("8/35");
    // Two days in a row from 2 against 4: 2/6 of (1/5 + 4/5 of 1/3), and 4/6 of 2/5 of 1/3.
    expect(town({ ...plain, firstNight: "peaceful", start: "day" }, 6)).toBe("11/45");
  });
});

test("a fraction too long for a float still has its probability", () => {
  const { town } = blindOdds(rulesOf({ mafia: 10, roles: { healer: 15 } }), 40);
  expect(town.fraction.length).toBeGreaterThan(700);
  expect(town.probability).toBeCloseTo(Number(new Fraction(town.fraction).round(12)), 11);
});

/** The same model seat by seat, drawing every healer's patient, in ordinary fractions. */
function byEnumeration(rules, roles, half) {
  const town = roles.filter((role) => role !== "mafia").length;
  if (town === roles.length) return new Fraction(1);
  if (town === 0) return new Fraction(0);
  const seats = [...roles.keys()];
  const townSeats = seats.filter((seat) => roles[seat] !== "mafia");
  const mean = (items, of) =>
    items.reduce((sum, item) => sum.add(of(item)), new Fraction(0)).div(items.length);
  const without = (seat) => roles.filter((_, other) => other !== seat);
  if (half === "day") {
    const lynchable = roles.length - town > town ? townSeats : seats;
    return mean(lynchable, (seat) => byEnumeration(rules, without(seat), "night"));
  }
  const saved = byEnumeration(rules, roles, "day");
  return mean(townSeats, (victim) => {
    const killed = byEnumeration(rules, without(victim), "day");
    const draw = ([healer, ...rest]) =>
      healer === undefined
        ? killed
        : mean(
            seats.filter((seat) => rules.selfHeal || seat !== healer),
            (patient) => (patient === victim ? saved : draw(rest)),
          );
    return draw(seats.filter((seat) => roles[seat] === "healer"));
  });
}

test.each([true, false])("three healers, selfHeal %s, agree with enumeration", (selfHeal) => {
  const roles = { detective: 0, healer: 3 };
  const rules = rulesOf({ mafia: 2, roles, selfHeal, ending: "wipeout" });
  const seats = ["mafia", "mafia", "healer", "healer", "healer", "townsperson"];
  const { n, d } = byEnumeration(rules, seats, "night");
  expect(blindOdds(rules, 6).town.fraction).toBe(`${n}/${d}`);
});

/** The moves by which the blind model settles the present step. */
function blindMoves(state, lot) {
  const { living, roles, rules, stage } = state;
  const gang = living.filter((seat) => roles[seat] === "mafia");
  const town = living.filter((seat) => roles[seat] !== "mafia");
  if (stage.phase === "deal") return [{ type: "advance" }];
  if (stage.phase === "discuss") {
    return [{ type: "verdict", target: lot.pick(gang.length > town.length ? town : living) }];
  }
  if (stage.phase === "showdown") {
    const [a, b] = lot.pick([town, ...gang.flatMap((one) => town.map((other) => [one, other]))]);
    return [
      { type: "shake", seat: a, target: b },
      { type: "shake", seat: b, target: a },
    ];
  }
  const heals = living
    .filter((seat) => roles[seat] === "healer")
    .map((seat) => {
      const patients = living.filter((other) => rules.selfHeal || other !== seat);
      return { type: "heal", seat, target: lot.pick(patients) };
    });
  // With no pick from the mafia, closing the night draws its victim from the town (M23).
  return [...heals, { type: "advance" }];
}

test.each([
  { ending: "parity", start: "night", selfHeal: true, healer: 1 },
  { ending: "wipeout", start: "night", selfHeal: false, healer: 3 },
  { ending: "down-to-one", start: "day", selfHeal: true, healer: 2 },
  { ending: "last-turn", start: "day", selfHeal: false, healer: 2 },
  { ending: "showdown", start: "day", selfHeal: true, healer: 1 },
])("the engine, played blind, agrees for $ending", ({ healer, ...switches }) => {
  const rules = rulesOf({ ...switches, mafia: 2, roles: { healer }, repeatHeal: true });
  const players = [..."ABCDEFG"];
  const games = 6000;
  const lot = diceFrom("blind")(switches.ending);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let match = openMatch(mafia, { revision: mafia.revision, rules, players, seed: `${game}` });
    while (!mafia.result(match.state)) match = blindMoves(match.state, lot).reduce(playMove, match);
    if (mafia.result(match.state).side === "town") wins++;
  }
  const exact = blindOdds(rules, players.length).town.probability;
  const standardError = Math.sqrt((exact * (1 - exact)) / games);
  expect(Math.abs(wins / games - exact)).toBeLessThan(3.5 * standardError);
});
