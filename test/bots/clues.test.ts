// What a sharp bot makes of each power's findings, and of a night's dead.
import { expect, test } from "vitest";
import type { RoleId } from "../../src/games/mafia/rules.ts";
import { botsTable, SEEDS } from "./table.ts";

const kill = (target: number) => ({ seat: 0, type: "kill", target });
const HIDDEN = { reveal: "none" };

test.each([
  ["only the pack kill", [], {}, false],
  ["a serial killer is abroad", ["serial-killer"], {}, true],
  ["the pack may kill their own", [], { prey: "anyone" }, true],
] as const)("a night's victim, where %s", (_, others, switches, mayBeMafia) => {
  const { play, advance, beliefs } = botsTable(["mafia", "mafia", ...others], {
    ...HIDDEN,
    ...switches,
  });
  play(kill(8));
  advance();
  const [victim, survivor] = [beliefs(4)[8] ?? 0, beliefs(4)[5] ?? 0];
  expect(victim > 0).toBe(mayBeMafia);
  expect(victim).toBeLessThan(survivor / 2);
});

test("a clean finding is certain, until a godfather may be behind it", () => {
  const cleared = (partner: RoleId) => {
    const { play, beliefs } = botsTable(["mafia", partner, "detective"]);
    play({ seat: 2, type: "investigate", target: 5 });
    return beliefs(2);
  };
  expect(cleared("mafia")[5]).toBe(0);
  // Five is the godfather in 7 deals, and of the town in 42.
  expect(cleared("godfather")[5]).toBeCloseTo(1 / 7, 10);
});

test("a tracker who follows someone to the victim tells the table", () => {
  const { play, advance, turn } = botsTable(["mafia", "tracker"]);
  play(kill(8), { seat: 1, type: "track", target: 0 });
  advance();
  expect(turn(1)).toMatchObject([
    { type: "claim", role: "tracker" },
    { type: "report", target: 0, side: "mafia" },
    { type: "accuse", target: 0 },
    { type: "ready" },
  ]);
});

test("a lookout suspects whoever came to the victim", () => {
  const { play, advance, beliefs } = botsTable(["mafia", "lookout"]);
  play(kill(8), { seat: 1, type: "watch", target: 8 });
  advance();
  expect(beliefs(1)[0]).toBeGreaterThan(0.5);
});

test("a medium's word exposes a false detective", () => {
  const { play, advance, accuse, beliefs } = botsTable(
    ["mafia", "mafia", "detective", "medium"],
    HIDDEN,
  );
  play(kill(8));
  advance();
  accuse(0, 5);
  play({ type: "verdict", target: 5 }, kill(7));
  advance();
  expect(beliefs(3)[0]).toBeGreaterThan(0.9);
  const before = beliefs(4)[0] ?? 1;
  play(
    { seat: 3, type: "claim", role: "medium" },
    { seat: 3, type: "report", target: 5, side: "town" },
  );
  expect(beliefs(4)[0]).toBeGreaterThan(before + 0.3);
});

test("masons trust each other", () => {
  const { beliefs } = botsTable(["mafia", "mafia", "mason", "mason"]);
  expect(beliefs(2)[3]).toBe(0);
  expect(beliefs(2)[4]).toBeCloseTo(2 / 7, 10);
});

test("a witch saves the victim, trusts them after, and keeps her poison for a known mafia", () => {
  const { play, advance, accuse, ask, turn, beliefs } = botsTable([
    "mafia",
    "mafia",
    "detective",
    "witch",
  ]);
  play(kill(8));
  advance();
  expect(turn(3)).toEqual([expect.objectContaining({ type: "save", target: 8 })]);
  advance();
  expect(beliefs(3)[8]).toBeLessThan(0.02);
  accuse(2, 1);
  play({ type: "verdict", target: null }, kill(7));
  advance();
  expect(ask(3)).toMatchObject({ type: "poison", target: 1 });
});

test("a don who finds the detective has them killed", () => {
  const { play, advance, ask } = botsTable(["mafia", "don", "detective"]);
  play(kill(8));
  advance();
  play({ seat: 1, type: "probe", target: 2 });
  advance();
  play({ type: "verdict", target: null });
  for (const seed of SEEDS) expect(ask(1, seed)).toMatchObject({ type: "kill", target: 2 });
});

test("the pack do not attack a likely fox twice", () => {
  const { play, advance, ask } = botsTable(["mafia", "mafia", "fox"]);
  play(kill(2));
  advance();
  play({ type: "verdict", target: null });
  for (const seed of SEEDS) expect(ask(0, seed)).not.toMatchObject({ target: 2 });
});

test("a knight who dies clears the one whom they duelled", () => {
  const { play, advance, beliefs } = botsTable(["mafia", "mafia", "knight"]);
  play(kill(8));
  advance();
  play({ seat: 2, type: "duel", target: 5 });
  expect(beliefs(4)[5]).toBe(0);
});

test("a claim to a card that the deck lacks is taken for a lie", () => {
  const { play, advance, beliefs } = botsTable(["mafia", "mafia", "hunter"]);
  play(kill(8));
  advance();
  play({ seat: 0, type: "claim", role: "witch" }, { seat: 2, type: "claim", role: "hunter" });
  expect(beliefs(4)[0]).toBeGreaterThan(0.9);
  expect(beliefs(4)[2]).toBeLessThan(0.2);
});

test("a proven liar may be only the madman, where the deck has one", () => {
  const liar = (others: RoleId[]) => {
    const { play, advance, accuse, beliefs } = botsTable([
      "mafia",
      "mafia",
      "detective",
      ...others,
    ]);
    play(kill(8));
    advance();
    accuse(3, 5);
    play({ type: "verdict", target: 5 });
    return beliefs(4)[3] ?? 0;
  };
  expect(liar([])).toBeGreaterThan(0.85);
  expect(liar(["madman"])).toBeLessThan(0.7);
});
