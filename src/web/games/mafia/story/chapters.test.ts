import { expect, test } from "vitest";
import { nightOf } from "../../../../../test/support/mafia.ts";
import { startMatch } from "../../../../index.ts";
import { chaptersOf } from "./chapters.ts";
import { bestHunches } from "./hunches.ts";

const players = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"];
const deal = ["mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];
const advance = { type: "advance" };
const moves = (type, ...pairs) => pairs.map(([seat, target]) => ({ seat, type, target }));

function played(rules, all) {
  const match = startMatch({ rules, players, deal });
  for (const move of all.flat()) match.play(move);
  return match;
}

const brief = ({ actions }) =>
  actions
    .flat()
    .map(({ act, seats, count, target }) => `${seats.join("+") || `x${count}`} ${act} ${target}`);

const gone = ({ notes }) => notes.filter(({ type }) => type === "removed").map(({ seat }) => seat);

const night = [
  advance,
  moves("kill", [0, 4], [0, 3]),
  moves("investigate", [1, 0]),
  moves("heal", [2, 3]),
  moves("suspect", [3, 0], [4, 5], [5, 0]),
];

test("tells who attacked, healed, investigated, suspected and voted for whom, to all alike", () => {
  const match = played("classic", [
    ...night,
    advance,
    moves("vote", [1, 5], [1, 0], [2, 0], [3, 0], [0, 1], [4, 1], [5, 1]),
    moves("vote", [1, 0], [2, 0], [3, 0], [0, 1], [4, 0]),
    { seat: 5, type: "pass" },
  ]);
  const chapters = chaptersOf(match.view());
  expect(chapters.map(({ kind, round, outcome }) => [kind, round, outcome])).toEqual([
    ["night", 1, { type: "saved", seats: [3] }],
    ["day", 1, { type: "lynched", seats: [0] }],
  ]);
  expect(chapters.map(brief)).toEqual([
    ["0 kill 3", "1 investigate 0", "2 heal 3", "3+5 suspect 0", "4 suspect 5"],
    ["1+2+3 vote 0", "0+4+5 vote 1", "1+2+3+4 revote 0", "0 revote 1", "5 revote null"],
  ]);
  expect(bestHunches(chapters)).toEqual({ seats: [3, 5], right: 1 });
  for (const seat of players.keys()) expect(chaptersOf(match.view(seat))).toEqual(chapters);
});

test("a secret ballot gives only its totals", () => {
  const votes = moves("vote", [1, 0], [2, 0], [0, 1]);
  const match = played({ ballot: "secret" }, [...night, advance, votes, advance]);
  expect(brief(chaptersOf(match.view(1))[1])).toEqual(["x2 vote 0", "x1 vote 1"]);
});

test("M25: a removal voids votes, and can cut a night short", () => {
  const match = played("classic", [
    ...night,
    advance,
    moves("vote", [5, 1], [1, 5], [2, 4]),
    { type: "remove", target: 5 },
    advance,
    moves("heal", [2, 1]),
    { type: "remove", target: 0 },
  ]);
  const [, day, last] = chaptersOf(match.view());
  expect([brief(day), gone(day)]).toEqual([["2 vote 4"], [5]]);
  expect([brief(last), gone(last), last.outcome]).toEqual([
    ["2 heal 1"],
    [0],
    { type: "left", seats: [0] },
  ]);
});

test("the showdown ends with the hands that were out", () => {
  const match = played({ ending: "showdown", start: "day" }, [
    advance,
    [3, 4, 5].map((target) => ({ type: "remove", target })),
    moves("shake", [0, 1], [1, 0]),
  ]);
  const showdown = chaptersOf(match.view()).at(-1);
  expect(showdown).toMatchObject({ kind: "showdown", outcome: { type: "shook", seats: [0, 1] } });
  expect(brief(showdown)).toEqual(["0 offer 1", "1 offer 0"]);
});

test.each(["before-dawn", "after-dawn"])(
  "an election %s is a chapter between night and day",
  (election) => {
    const cards = ["mafia", "hunter", "mayor", "cursed", ...Array(4).fill("townsperson")];
    const table = nightOf(cards, { captain: "one-and-a-half", election })
      .act(0, "kill", 1)
      .advance();
    if (election === "after-dawn") table.act(1, "shoot", 7);
    table.act(4, "stand").act(5, "stand").advance(3).votes({ 0: 4, 2: 4, 3: 5 }).advance();
    if (election === "before-dawn") table.act(1, "shoot", 7);
    table.act(2, "show").advance().votes({ 2: 5, 4: 5, 0: 6, 3: 6, 5: 6 }).advance();
    table.act(0, "kill", 3).advance().remove(0, 3);

    const chapters = chaptersOf(table.view());
    const [night, chosen, day, turning, last] = chapters;
    expect(chapters.map(({ kind, outcome }) => `${kind} ${outcome.type} ${outcome.seats}`)).toEqual(
      ["night killed 1", "election elected 4", "day lynched 5", "night saved 3", "day left 3"],
    );
    expect(night.notes.map(({ type }) => type)).toEqual(["struck", "shot"]);
    expect(brief(chosen)).toEqual(["0+2 vote 4", "3 vote 5"]);
    expect(day.actions[0][0]).toMatchObject({ seats: [2, 4], weights: [2, 1.5], count: 3.5 });
    expect([turning.roles[3], last.roles[3]]).toEqual(["cursed", "mafia"]);
  },
);
