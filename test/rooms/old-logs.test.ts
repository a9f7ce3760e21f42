// A room's log may have been written by an earlier version of Parlour, or a later one.
import { expect, it } from "vitest";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { gather, openHouse } from "../support/party.ts";

/** Deals a match, rewrites its log, and comes back to it on another server. */
async function resumeAfter(rewrite) {
  const logs = new Map();
  const { host, close } = await gather({ people: 5, store: memoryStore(logs) });
  await host.start();
  await close();
  logs.set(host.code, logs.get(host.code).map(rewrite));
  return openHouse({ store: memoryStore(logs) }).resume(host.code, host.token);
}

it("a switch that a stored room lacks takes the game's default", async () => {
  const host = await resumeAfter((entry) => entry.replaceAll('"ballot":"open",', ""));
  expect([host.room.rules.ballot, host.view.rules.ballot]).toEqual(["open", "open"]);
});

it("a match of a later revision is refused, not replayed as another", async () => {
  const resuming = resumeAfter((entry) => entry.replace(/"revision":\d+/, '"revision":999'));
  await expect(resuming).rejects.toMatchObject({ reason: { type: "room-damaged" } });
});
