import { describe, expect, it } from "vitest";
import * as client from "./client/index.ts";
import * as library from "./index.ts";

const { createBot, resumeMatch, startMatch } = library;
const players = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
const start = (rules = "classic") => startMatch({ rules, players, seed: "s" });
const refusal = (code, words) =>
  expect.objectContaining({ code, message: expect.stringMatching(words) });

it("exports what we mean to keep, and no more", () => {
  expect(Object.keys(library).sort()).toEqual(["createBot", "resumeMatch", "startMatch"]);
  expect(Object.keys(client).sort()).toEqual(["createRoom", "joinRoom", "resumeRoom"]);
});

describe("rules", () => {
  it("extend classic unless told, merge roles, and resolve to themselves", () => {
    const { rules } = start({ roles: { healer: 0 }, name: "Ours" }).view();
    expect(rules).toEqual({
      ...start().view().rules,
      roles: { ...start().view().rules.roles, detective: 1, healer: 0 },
      name: "Ours",
    });
    expect(start(rules).view().rules).toEqual(rules);
  });

  it.each([
    ["clasic", /no preset called "clasic"/],
    ["constructor", /no preset/],
    [null, /must be a preset/],
    [{ extends: 3 }, /must be a preset/],
    [{ game: "chess" }, /"game" cannot be "chess"/],
    [{ selfheal: true }, /no switch called "selfheal"/],
    [JSON.parse('{"__proto__": {"badge": true}}'), /no switch called "__proto__"/],
    [{ ending: "never" }, /It takes parity, wipeout/],
    [{ revotes: 100 }, /from 0 to 99/],
    [{ roles: { healer: -1 } }, /"roles.healer" cannot be -1/],
    [{ mafia: "1/0" }, /a share such as/],
    [{ nightOrder: ["mafia", "mafia", "healer"] }, /once each/],
  ])("%j are refused in words", (rules, words) => {
    expect(() => start(rules)).toThrow(refusal("bad-rules", words));
  });
});

it("keeps a match apart from all that it is given and hands out", () => {
  const rules = { roles: { healer: 1 }, mafia: { 5: 2 } };
  const names = [...players];
  const match = startMatch({ rules, players: names, seed: "s" });
  const before = JSON.stringify([match.view(0), match.record(), start().view()]);
  rules.mafia[5] = 3;
  names.pop();
  const view = match.view(0);
  view.rules.nightOrder.reverse();
  view.events[0].role = "nobody";
  match.record().players.pop();
  expect(JSON.stringify([match.view(0), match.record(), start().view()])).toBe(before);
});

it("refuses long text, a seat that is not there and an unknown level", () => {
  const match = start("killer-in-the-night");
  const nomination = { seat: 0, type: "nominate", target: 1, text: "x".repeat(281) };
  expect(() => match.play(nomination)).toThrow(refusal("too-large", /280/));
  expect(() => match.view(8)).toThrow(refusal("not-allowed", /0 to 7/));
  expect(() => createBot({ level: "genius" })).toThrow(refusal("bad-rules", /random or sharp/));
});

it("answers odd input with a refusal or a default, never a TypeError", () => {
  const circular = [];
  circular.push(circular);
  for (const odd of [null, 1n, Symbol("one"), circular]) {
    expect(() => startMatch(odd)).toThrow(refusal("bad-rules", /preset/));
    expect(() => start({ revotes: odd })).toThrow(refusal("bad-rules", /revotes/));
    expect(() => start().play({ seat: odd, type: "ready" })).toThrow(
      refusal("illegal-move", /seat/),
    );
    expect(() => resumeMatch(odd)).toThrow(refusal("bad-record", /not a Parlour record/));
  }
  const choose = createBot(null);
  expect([choose(start().view(0)).type, choose(null)]).toEqual(["ready", null]);
});

describe("a record", () => {
  const match = start();
  match.play(match.view(0).moves[0]);
  const record = match.record();

  it("holds all that is needed, and carries on", () => {
    expect(record).toEqual({
      format: "parlour-record",
      version: 1,
      revision: 1,
      rules: match.view().rules,
      players,
      seed: "s",
      moves: [{ seat: 0, type: "ready" }],
    });
    expect(resumeMatch(record).view(3)).toEqual(match.view(3));
  });

  it.each([
    [{ format: "chess" }, /not a Parlour record/],
    [{ version: 2 }, /later Parlour \(its version is 2/],
    [{ revision: 9, rules: { game: "mafia", novelty: true } }, /later Parlour \(its revision is 9/],
    [{ rules: "classic" }, /"rules" is missing or wrong/],
    [{ seed: undefined }, /"seed" is missing/],
    [{ players: ["Ann"] }, /cannot be dealt.*at least 5/],
    [{ moves: [...record.moves, ...record.moves] }, /Move 2 .* already said/],
  ])("with %j is refused with the cause", (change, words) => {
    expect(() => resumeMatch({ ...record, ...change })).toThrow(refusal("bad-record", words));
  });
});
