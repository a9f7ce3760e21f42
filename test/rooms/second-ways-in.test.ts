// Ways round the rules on who may know what: another tab, another visit, a room left for a minute.
import { expect, it } from "vitest";
import { LIMITS, TAKE_OVER_AFTER_MS } from "../../src/rooms/limits.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import {
  dealFixed,
  gather,
  NAMES,
  openHouse,
  playToEnd,
  refusedFor,
  settle,
} from "../support/party.ts";

const SIX = ["mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];

/** Each player's browser is called after them. */
async function six() {
  const party = await gather();
  const players = [];
  for (const name of NAMES.slice(0, 6)) {
    players.push(await party.join(party.host.code, { name, device: name }));
  }
  return { ...party, players };
}

it("a ghost who leaves and comes back cannot talk to those who may yet get a seat", async () => {
  const { host, players, join } = await six();
  await dealFixed(host, SIX);
  await host.play({ type: "advance" });
  await host.play({ type: "remove", target: 5 });
  await players[5].leave();
  const back = await join(host.code, { name: NAMES[5] });
  await refusedFor(back.say("spectators", "The first is mafia"), "channel-closed");
});

it("a living player's second tab gets neither the console nor the narrator's place", async () => {
  const { host, join } = await six();
  const narrator = await join(host.code, { name: "Nora" });
  await host.setNarrator(narrator.me.id);
  await narrator.start({ deal: SIX });
  const tab = await join(host.code, { device: NAMES[3] });
  await refusedFor(host.giveSeat(narrator.me.id, tab.me.id), "narrator-is-playing");
  await refusedFor(host.setNarrator(tab.me.id), "narrator-is-playing");
});

it("a stranger cannot take a guest's seat when every phone drops at once", async () => {
  const { host, players, join, time } = await six();
  await dealFixed(host, SIX);
  host.close();
  await time.pass(TAKE_OVER_AFTER_MS);
  const stranger = await join(host.code, {});
  await stranger.askForSeat(players[0].me.id);
  for (const player of players) player.close();
  await settle();
  await refusedFor(stranger.takeOver(), "needs-a-name");
});

it("two who look alike, and both have standings, are both let in next week", async () => {
  const store = memoryStore();
  const names = ["O'Dell", "O’Dell", "Ann", "Ben", "Cat"];
  const before = openHouse({ store, mayLookAlike: true });
  const host = await before.create({ rules: "classic", settings: { kept: true } });
  const players = [];
  for (const name of names) players.push(await before.join(host.code, { name }));
  await host.start();
  await playToEnd(host, players);
  await before.close();

  const { join, time } = openHouse({ store });
  await time.pass(7 * 24 * 3_600_000);
  for (const name of names.slice(0, 2))
    expect((await join(host.code, { name })).me.name).toBe(name);
});

it("long lines push out the oldest sooner, so that a reload stays small", async () => {
  const { host, players, resume } = await six();
  const count = Math.floor(LIMITS.chatCharacters / 250);
  const lines = Array.from({ length: count + 3 }, (_, at) => `${at}`.padEnd(250, "狼"));
  for (const line of lines) await players[0].say("table", line);
  const { chat } = await resume(host.code, players[1].token);
  expect(chat.map(({ text }) => text)).toEqual(lines.slice(3));
});
