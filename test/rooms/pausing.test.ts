import { expect, it } from "vitest";
import { gather } from "../support/party.ts";

it.each([
  ["classic", 7],
  ["reversal", 4],
])("bots at %s wait for as long as the game is paused", async (rules, bots) => {
  const { host, time } = await gather({ bots, rules });
  await host.start();
  await host.pause();
  const before = host.view;
  await time.pass(600_000);
  expect(host.view).toEqual(before);
  await host.pause(false);
  await time.pass(30_000);
  expect(host.view).not.toEqual(before);
});

it("pausing calls off a skip that is counting down", async () => {
  const { host, time } = await gather({ people: 5 });
  await host.start();
  await host.skip(host.room.clocks[0].step);
  await host.pause();
  await time.pass(60_000);
  expect([host.view.phase, host.room.skip]).toEqual(["deal", null]);
});
