import { beforeEach, expect, it, vi } from "vitest";
import { Bursts } from "./bursts.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function rooms() {
  const bursts = new Bursts();
  const moved = [];
  const move = async (room) => {
    await bursts.turn(room);
    moved.push(room);
  };
  return { bursts, moved, move };
}

it("never holds up a room that is alone", () => {
  const bursts = new Bursts();
  expect(bursts.turn("A")).toBeUndefined();
  bursts.wrote(["A"]);
  expect(bursts.turn("A")).toBeUndefined();
});

it("gathers other rooms for a moment after a write", async () => {
  const { bursts, moved, move } = rooms();
  bursts.wrote(["A"]);
  void move("B");
  await vi.advanceTimersByTimeAsync(10);
  void move("C");
  await vi.advanceTimersByTimeAsync(10);
  expect(moved).toEqual([]);
  await vi.advanceTimersByTimeAsync(35);
  expect(moved).toEqual(["B", "C"]);
});

it("lets all who wait go with a room that has a queue", async () => {
  const { bursts, moved, move } = rooms();
  bursts.wrote(["A"]);
  await Promise.all([move("B"), move("A")]);
  expect(moved).toEqual(["B", "A"]);
  expect(vi.getTimerCount()).toBe(0);
});
