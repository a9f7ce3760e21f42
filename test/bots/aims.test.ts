// What a sharp bot plays for in each role, and how it takes its turns under each custom.
import { describe, expect, test } from "vitest";
import { openMatch, playMove } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { botWaitMs } from "../../src/games/mafia/bot-waits.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import { defaults, type RoleId } from "../../src/games/mafia/rules.ts";
import { botsTable, SEEDS } from "./table.ts";

const DETECTIVE = 2;
const FOURTH = 3;

/** Seats 0 and 1 are mafia. The first day has come: 8 is dead, and the detective has found 1. */
function morning(fourth: RoleId, switches = {}) {
  const table = botsTable(["mafia", "mafia", "detective", fourth], switches);
  table.play(
    { seat: 0, type: "kill", target: 8 },
    { seat: DETECTIVE, type: "investigate", target: 1 },
  );
  while (table.view(0).phase === "night") table.advance();
  return table;
}

describe("outside the town", () => {
  test.each(["madman", "jester"] as const)("a %s mostly poses as a detective", (role) => {
    const poses = SEEDS.filter((seed) =>
      morning(role)
        .turn(FOURTH, seed)
        .some((move) => move.type === "claim" && move.role === "detective"),
    );
    expect(poses.length).toBeGreaterThan(SEEDS.length / 2);
  });

  test.each([
    ["fox", true],
    ["serial-killer", true],
    ["madman", false],
    ["jester", false],
  ] as const)("a %s joins the town against a known mafia: %s", (role, joins) => {
    const { accuse, advance, turn } = morning(role);
    accuse(DETECTIVE, 1);
    advance();
    const vote = turn(FOURTH).find(({ type }) => type === "vote");
    expect(vote && "target" in vote && vote.target === 1).toBe(joins);
  });

  test("a jester votes for itself where it may", () => {
    const { advance, turn } = morning("jester", { selfVote: true });
    advance();
    expect(turn(FOURTH).at(-1)).toMatchObject({ type: "vote", target: FOURTH });
  });

  test("a piper wastes no charm on someone who is about to hang", () => {
    const { accuse, play, ask } = morning("piper");
    accuse(DETECTIVE, 1);
    play({ type: "verdict", target: null });
    for (const seed of SEEDS) {
      expect(ask(FOURTH, seed)).toMatchObject({ type: "charm", second: expect.any(Number) });
      expect(ask(FOURTH, seed)).not.toMatchObject({ target: 1 });
      expect(ask(FOURTH, seed)).not.toMatchObject({ second: 1 });
    }
  });
});

describe("a lover", () => {
  function linked(target: number, second: number) {
    const table = botsTable(["mafia", "mafia", "detective", "cupid"]);
    table.play({ seat: FOURTH, type: "link", target, second });
    table.advance();
    return table;
  }

  test("in the pack speaks up once for the other, and then gives way", () => {
    const { play, turn } = linked(0, 5);
    play({ seat: 1, type: "kill", target: 5 });
    const [objection] = turn(0);
    expect(objection).toMatchObject({ type: "kill" });
    expect(objection).not.toMatchObject({ target: 5 });
    play({ seat: 1, type: "kill", target: 6 }, { seat: 1, type: "kill", target: 5 });
    expect(turn(0)).toMatchObject([{ target: 5 }]);
  });

  test("who finds the other to be mafia neither tells nor votes for them", () => {
    const { play, advance, turn } = linked(1, DETECTIVE);
    play({ seat: 0, type: "kill", target: 8 }, { seat: DETECTIVE, type: "investigate", target: 1 });
    advance();
    const talk = turn(DETECTIVE);
    advance();
    const day = [...talk, ...turn(DETECTIVE)];
    expect(day.at(-1)).toMatchObject({ type: "vote" });
    expect(day).not.toContainEqual(expect.objectContaining({ target: 1 }));
  });
});

describe("by day", () => {
  test.each([
    ["hunter", "shoot"],
    ["knight", "duel"],
  ] as const)("a %s holds back with nothing to go on, and strikes a known mafia", (role, type) => {
    const turnOf = (isTold: boolean) => {
      const { accuse, play, turn } = morning(role);
      if (isTold) accuse(DETECTIVE, 1);
      if (role === "hunter") play({ type: "verdict", target: FOURTH });
      return turn(FOURTH).filter((move) => move.type === type);
    };
    expect(turnOf(false)).toEqual([]);
    expect(turnOf(true)).toMatchObject([{ target: 1 }]);
  });

  test("a hidden turn with no last words is one silent move, hunter or not", () => {
    for (const seat of [FOURTH, 4, 0]) {
      const { play, view, turn } = morning("hunter", { reveal: "none" });
      play({ type: "advance" }, { type: "verdict", target: seat });
      const { step, phase } = view(seat);
      expect(phase).toBe("last");
      expect(turn(seat)).toEqual([{ seat, type: "done", step }]);
    }
  });

  test("a dying detective tells all, and leaves the office to someone else than the mafia", () => {
    const { play, advance, turn } = morning("healer", { lastWords: "always", captain: "double" });
    advance();
    play({ type: "appoint", target: DETECTIVE }, { type: "verdict", target: DETECTIVE });
    expect(turn(DETECTIVE)).toMatchObject([
      { type: "report", target: 1, side: "mafia" },
      { type: "claim", role: "detective" },
      { type: "done", text: expect.stringMatching(/^bot:beware-of@1#\d+ bot:farewell#/) },
    ]);
    const [bequest] = turn(DETECTIVE);
    expect(bequest).toMatchObject({ type: "bequeath" });
    expect(bequest).not.toMatchObject({ target: 1 });
  });

  test("a detective with a finding stands, campaigns on it, and gets the town's vote", () => {
    const { play, advance, turn } = morning("healer", { captain: "double" });
    expect(turn(DETECTIVE)).toMatchObject([{ type: "stand" }]);
    play({ seat: 5, type: "stand" });
    advance();
    expect(turn(DETECTIVE).at(-1)).toMatchObject({
      type: "done",
      text: expect.stringMatching(/^bot:lead-informed#/),
    });
    advance();
    expect(turn(4)).toMatchObject([{ type: "vote", target: DETECTIVE, text: expect.any(String) }]);
  });

  test("a speech answers an accusation, and then names a suspect with a reason", () => {
    const { play, accuse, turn, view } = morning("healer", { speeches: true });
    accuse(DETECTIVE, 1);
    while (view(4).speaker !== 4) play({ type: "advance" });
    play({ seat: 0, type: "accuse", target: 4 });
    expect(turn(4)).toMatchObject([
      { type: "accuse", target: 1 },
      { text: expect.stringMatching(/^bot:innocent#\d+ bot:pointing-at@1#\d+ bot:accused-by@2#/) },
    ]);
  });

  test("in open talk, a bot that another accuses pleads innocent and names its suspect", () => {
    const { play, turn } = morning("healer");
    play({ seat: 0, type: "accuse", target: 4, text: "bot:hunch#0" });
    expect(turn(4)).toMatchObject([
      { type: "report", target: 4, side: "town" },
      { type: "accuse" },
      { type: "ready" },
    ]);
  });

  test("an open vote carries a reason, and a sealed one is told first by an accusation", () => {
    const ballot = (kind: string) => {
      const { accuse, advance, turn } = morning("healer", { ballot: kind });
      accuse(DETECTIVE, 1);
      advance();
      return turn(4);
    };
    expect(ballot("open")).toMatchObject([{ text: expect.stringMatching(/^bot:accused-by@2#/) }]);
    expect(ballot("sealed")).toMatchObject([
      { type: "accuse", target: 1 },
      { type: "vote", target: 1 },
    ]);
  });

  test("one of the pack confesses only when sure to hang, and never acts out of turn", () => {
    const doomed = (accusers: number[]) => {
      const table = morning("healer", { speeches: true, confess: true, claims: "forbidden" });
      for (const seat of accusers) {
        table.play({ seat, type: "accuse", target: 1, text: "bot:hunch#0" });
      }
      expect(table.ask(1)).toBeNull();
      table.advance();
      return table.turn(1).at(-1)?.type;
    };
    expect(doomed([2, 3])).toBe("done");
    expect(doomed([2, 3, 4, 5, 6])).toBe("confess");
  });
});

test("a bot's duel or confession waits while most of the people are still talking", () => {
  const rules = { ...defaults, start: "day" } as const;
  const players = range(9).map(String);
  const dealt = openMatch(mafia, { revision: 1, rules, players, seed: "manners" });
  const talking = playMove(dealt, { type: "advance" });
  const done = playMove(talking, { seat: 4, type: "ready" });
  for (const move of [
    { seat: 0, type: "duel", target: 1 },
    { seat: 0, type: "confess" },
  ] as const) {
    expect(botWaitMs(talking.state, move, [4])).toBeGreaterThan(0);
    expect(botWaitMs(done.state, move, [4])).toBe(0);
  }
  expect(botWaitMs(talking.state, { seat: 0, type: "accuse", target: 1 }, [4])).toBe(0);
});
