import { describe, expect, it } from "vitest";
import {
  callOf,
  close,
  hasMoved,
  holderOf,
  interrupt,
  NO_TURNS,
  noteWait,
  repeat,
  take,
} from "./turns.ts";

/** A game of four seats that is nothing but a step, whom it waits for and who is dead. */
function at(step, { awaited = [], dead = [], seats = [0, 1, 2] } = {}) {
  const players = [0, 1, 2, 3].map((seat) => ({ name: `${seat}`, alive: !dead.includes(seat) }));
  const passing = {
    isAwaited: (_, seat) => awaited.includes(seat),
    scopeOf: () => step,
    lapOf: () => (step.startsWith("night") ? { id: step, repeatsAfterMs: 1 } : undefined),
  };
  return { passing, view: { players }, seats };
}

/** Passes the phone as it asks, until it asks for nobody. */
function goRound(sharing, from = NO_TURNS) {
  const order = [];
  let turns = from;
  for (let call = callOf(sharing, turns); call; call = callOf(sharing, turns)) {
    order.push(call.seat);
    turns = close(take(sharing, turns, call.seat), "done");
  }
  return { order, turns };
}

describe("a shared phone", () => {
  it("goes once to each living seat in a lap", () => {
    expect(goRound(at("night")).order).toEqual([0, 1, 2]);
    expect(goRound(at("night", { dead: [0] })).order).toEqual([1, 2]);
    expect(goRound(at("day")).order).toEqual([]);
  });

  it("begins the next lap with whoever has it", () => {
    const { turns } = goRound(at("night 1"));
    expect(goRound(at("night 2"), turns).order).toEqual([2, 0, 1]);
  });

  it("calls everyone again when a lap repeats", () => {
    const night = at("night");
    const again = repeat(goRound(night).turns, "night");
    expect(callOf(night, again)).toEqual({ seat: 2, why: "again" });
    expect(goRound(night, again).order).toEqual([2, 0, 1]);
  });

  it("closes a screen when the step changes, or its seat leaves the phone", () => {
    const turns = take(at("day"), NO_TURNS, 1);
    const holders = [at("day"), at("vote"), at("day", { seats: [0, 2] })];
    expect(holders.map((sharing) => holderOf(sharing, turns))).toEqual([1, null, null]);
  });

  it("goes on to the next voter when one hands it back undecided, and then returns", () => {
    const turns = close(take(at("vote"), NO_TURNS, 0), "done");
    expect(callOf(at("vote", { awaited: [0, 2] }), turns)?.seat).toBe(2);
    expect(callOf(at("vote", { awaited: [0] }), turns)?.seat).toBe(0);
  });

  it("calls a dead player whom the table waits for before any lap", () => {
    const call = callOf(at("night", { awaited: [2], dead: [2] }), NO_TURNS);
    expect(call).toEqual({ seat: 2, why: "awaited" });
  });

  it("owes a turn to one whose screen locked", () => {
    const night = at("night");
    const turns = interrupt(take(night, NO_TURNS, 1));
    expect([holderOf(night, turns), callOf(night, turns)?.seat]).toEqual([null, 1]);
  });

  it("knows when its holder has moved, and is not only looking", () => {
    const [waiting, theirs] = [at("play", { awaited: [3] }), at("play", { awaited: [1] })];
    const looking = noteWait(waiting, take(waiting, NO_TURNS, 1));
    const called = noteWait(theirs, looking);
    expect(hasMoved(waiting, looking)).toBe(false);
    expect(hasMoved(theirs, called)).toBe(false);
    expect(hasMoved(waiting, called)).toBe(true);
    expect(hasMoved(waiting, take(waiting, close(called, "done"), 1))).toBe(false);
  });

  it("covers its only seat once, and then stays open", () => {
    const only = { seats: [1] };
    expect(callOf(at("day", only), NO_TURNS)?.seat).toBe(1);
    expect(holderOf(at("vote", only), take(at("day", only), NO_TURNS, 1))).toBe(1);
  });
});
