import { beforeEach, expect, it, vi } from "vitest";
import { Rhythm } from "./rhythm.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function rooms() {
  const rhythm = new Rhythm();
  const moved = [];
  const move = async (room) => {
    await rhythm.turn(room);
    moved.push(room);
  };
  return { rhythm, moved, move };
}

it("never holds up a room that is alone", () => {
  const rhythm = new Rhythm();
  expect(rhythm.turn("A")).toBeUndefined();
  rhythm.wrote(["A"]);
  expect(rhythm.turn("A")).toBeUndefined();
});

it("gathers other rooms for a moment after a write", async () => {
  const { rhythm, moved, move } = rooms();
  rhythm.wrote(["A"]);
  void move("B");
  await vi.advanceTimersByTimeAsync(10);
  void move("C");
  await vi.advanceTimersByTimeAsync(10);
  expect(moved).toEqual([]);
  await vi.advanceTimersByTimeAsync(35);
  expect(moved).toEqual(["B", "C"]);
});

it("lets all who wait go with a room that has a queue", async () => {
  const { rhythm, moved, move } = rooms();
  rhythm.wrote(["A"]);
  await Promise.all([move("B"), move("A")]);
  expect(moved).toEqual(["B", "A"]);
  expect(vi.getTimerCount()).toBe(0);
});
