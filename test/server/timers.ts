import { setTimeout as pause } from "node:timers/promises";
import { expect } from "vitest";
import { gather, until } from "./support.ts";

const OUTAGE_MS = 3000;

/** A match in its first step after the deal, with a timer on every phase. */
export async function timedRoom(servers, seconds = 600) {
  const room = await gather(servers, 7);
  const { host } = room;
  const timers = Object.fromEntries(host.room.timedPhases.map((phase) => [phase, seconds]));
  await host.setSettings({ timers });
  await host.start();
  await host.play({ type: "advance" });
  return room;
}

/** The deadline must move on by the length of the outage, and only once. */
export async function expectTimeGivenBack(host, stop, start) {
  await until(() => host.room.beats.every((beat) => beat.endsAt < host.now()));
  const since = Date.now();
  await host.extend(1);
  const [before] = host.room.clocks;
  await stop();
  await pause(OUTAGE_MS);
  await start();
  await host.extend(1);
  const [after] = host.room.clocks;
  expect(after.step).toBe(before.step);
  const givenBack = after.endsAt - before.endsAt - 1000;
  expect(givenBack).toBeGreaterThanOrEqual(OUTAGE_MS - 100);
  expect(givenBack).toBeLessThanOrEqual(Date.now() - since);
}
