import { expect, it } from "vitest";
import { gather, openHouse, settle } from "../support/party.ts";
import { storeWithSnapshots } from "../support/snapshots.ts";

it("bots stop within 30 seconds of the last person's going, and go on when one returns", async () => {
  const store = storeWithSnapshots();
  const settings = { timers: { discuss: 300, vote: 300, night: 300 } };
  const { host, time, runtime, resume } = await gather({ bots: 40, settings, store });
  const entries = () => store.logs.get(host.code).length;
  await host.start();
  await time.pass(60_000);
  const watched = entries();
  host.close();
  await time.pass(30_000);
  const left = entries();
  expect(left).toBeGreaterThan(watched);
  expect(runtime.liveRooms()).toEqual([]);
  await time.pass(600_000);
  expect(entries()).toBe(left);

  const again = await resume(host.code, host.token);
  expect(again.room.clocks[0].endsAt ?? Infinity).toBeGreaterThan(time.now());
  await time.pass(30_000);
  expect(entries()).toBeGreaterThan(left + 10);
});

it("refused joins do not keep them playing", async () => {
  const { host, time, runtime, join } = await gather({ bots: 40 });
  await host.start();
  host.close();
  for (let second = 0; second < 30; second++) {
    await join(host.code, { name: " " }).catch(() => {});
    await time.pass(1000);
  }
  expect(runtime.liveRooms()).toEqual([]);
});

it("a room of people stays, with its timers, for the idle time", async () => {
  const { host, players, time, runtime } = await gather({ people: 6 });
  await host.start();
  for (const connection of [host, ...players]) connection.close();
  await time.pass(9 * 60_000);
  expect(runtime.liveRooms()).toEqual([host.code]);
});

it("they stop on a second server too, whose last guest went before the deal", async () => {
  const listeners = [];
  const store = {
    ...storeWithSnapshots(),
    shared: true,
    subscribe: (listener) => {
      listeners.push(listener);
      return () => {};
    },
  };
  const { host, time } = await gather({ bots: 30, store });
  const other = openHouse({ store, time });
  (await other.join(host.code)).close();
  await settle();
  await host.start();
  for (const listener of listeners) listener(host.code);
  host.close();
  await time.pass(30_000);
  expect(other.runtime.liveRooms()).toEqual([]);
});
