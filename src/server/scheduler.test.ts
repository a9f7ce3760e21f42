// The clock is wound by the work itself, so nothing here depends on the machine's speed.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { range } from "../engine/plain.ts";
import { FairScheduler } from "./scheduler.ts";

function setUp() {
  const clock = { now: 0 };
  const scheduler = new FairScheduler(() => clock.now);
  const done = [];
  const work = (name, ms) => () => {
    clock.now += ms;
    done.push(name);
  };
  return { clock, scheduler, done, work };
}

const user = () => ({ busyUntil: 0 });
const roomAt = (address?) => ({ room: user(), address });

it("lets the event loop turn between slices", async () => {
  const { scheduler, done, work } = setUp();
  const all = Promise.all(range(100).map(() => scheduler.run(roomAt(), work("heavy", 5))));
  await nextTurn();
  expect(done).toHaveLength(2);
  await all;
  expect(done).toHaveLength(100);
});

it("serves a light address before the many rooms of a heavy one", async () => {
  const { scheduler, done, work } = setUp();
  const heavy = user();
  const all = range(100).map(() => scheduler.run(roomAt(heavy), work("heavy", 5)));
  await Promise.all([...all, scheduler.run(roomAt(user()), work("light", 1))]);
  expect(done.indexOf("light")).toBe(1);
});

it("serves a light room before heavy ones at the same address", async () => {
  const { scheduler, done, work } = setUp();
  const address = user();
  const rooms = range(10).map(() => roomAt(address));
  const flood = () => rooms.map((room) => scheduler.run(room, work("heavy", 5)));
  await Promise.all(flood());
  await Promise.all([...flood(), scheduler.run(roomAt(address), work("light", 1))]);
  expect(done.indexOf("light")).toBe(10);
});

it("hands a failure to the one whose work it was", async () => {
  const { scheduler, work } = setUp();
  await scheduler.run(roomAt(), work("heavy", 5));
  const failing = scheduler.run(roomAt(), () => JSON.parse("{"));
  const next = scheduler.run(roomAt(), () => 7);
  await expect(failing).rejects.toThrow(SyntaxError);
  expect(await next).toBe(7);
});

it("holds bots back until a person has their answer", async () => {
  const { scheduler, done, work } = setUp();
  await scheduler.forPerson(async () => {
    scheduler.whenIdle(roomAt(), work("bot", 1));
    await sleep(20);
    await scheduler.run(roomAt(), work("person", 1));
  });
  await vi.waitUntil(() => done.length === 2, { timeout: 60_000 });
  expect(done).toEqual(["person", "bot"]);
});

it("gives bots an odd turn beside a person who is always waiting", async () => {
  const { clock, scheduler, done, work } = setUp();
  const answer = async () => {
    await sleep(3);
    clock.now += 10;
  };
  const first = scheduler.forPerson(answer);
  scheduler.whenIdle(roomAt(), work("bot", 1));
  await first;
  for (const _ of range(15)) await scheduler.forPerson(answer);
  expect(done).toEqual(["bot"]);
});

it("rests after a bot's thought for as long as it took", async () => {
  const { clock, scheduler, done, work } = setUp();
  for (const name of ["first", "second"]) scheduler.whenIdle(roomAt(), work(name, 10));
  clock.now += 9;
  await sleep(20);
  expect(done).toEqual(["first"]);
  clock.now += 1;
  await vi.waitUntil(() => done.length === 2, { timeout: 60_000 });
});
