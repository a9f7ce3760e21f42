// One address does the worst that the limits allow, on a small heap, beside a room that is playing.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, it } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { createBot } from "../../src/index.ts";
import { LIMITS } from "../../src/rooms/limits.ts";
import {
  HeavyClient,
  isDone,
  isTooLarge,
  type Line,
  LONGEST_TEXT,
  lengthen,
  lobby,
  narrated,
  repeat,
  TO_THE_BALLOT,
} from "./heavy-client.ts";
import { gather, health, logOf, serve, until } from "./support.ts";

const SHARE_BYTES = 32_000_000;
/** A game in play may run a quarter past the share, and the database adds up to half again. */
const MOST_DISK = SHARE_BYTES * 1.25 * 1.5;

const times = <T>(count: number, act: (at: number) => Promise<T>) =>
  Promise.all(range(count).map(act));

const moreTabs = (client: HeavyClient, line: Line) =>
  times(LIMITS.senders - 1, () => client.resume(line));

async function leaveBotsPlaying(client: HeavyClient) {
  const host = await client.create({});
  await repeat(40, () => host.ask({ type: "add-bot" }));
  return host.ask({ type: "start" });
}

/** The longest match in the longest words, which every new tab is then sent whole. */
async function playTooLong(client: HeavyClient) {
  const host = await narrated(client, 6);
  const last = await lengthen(client, host, LIMITS.tableMoves, LONGEST_TEXT);
  await moreTabs(client, host);
  return last;
}

/** Slow to answer, since every change is shown to three hundred tabs. */
async function crowdedRoom(client: HeavyClient): Promise<Line[]> {
  const host = await client.create();
  const guests = await times(20, () => client.join(host));
  return (await Promise.all(guests.map((guest) => moreTabs(client, guest)))).flat();
}

/** Frames that take twenty times their length once parsed, sent faster than they are answered. */
async function queueUp(tabs: readonly Line[]) {
  const name = range(21_000).map(() => ({}));
  for (const { socket } of tabs.slice(50)) socket.terminate();
  await Promise.all(
    tabs.slice(0, 50).map((tab) => times(16, () => tab.ask({ type: "set-name", name }))),
  );
}

/** Lobbies weigh little, so all are let in. Then each deals to sixteen consoles at one moment. */
async function dealEverywhere(client: HeavyClient) {
  const hosts = await times(80, () => lobby(client, 40));
  const tabs = await Promise.all(hosts.map((host) => moreTabs(client, host)));
  const deals = hosts.map((host) => host.ask({ type: "start", moves: TO_THE_BALLOT }));
  const answers = await Promise.all(deals);
  for (const { socket } of tabs.flat()) socket.terminate();
  // Gives the memory back, so that the disk can be filled next.
  for (const host of hosts)
    await until(async () => !isTooLarge(await host.ask({ type: "abandon" })));
  return answers;
}

/** Every deal stores forty of the longest names. */
async function fillTheDisk(hosts: readonly Line[]) {
  const again = (host: Line) => async () => {
    for (;;) {
      const answer = await host.ask({ type: "deal-again" });
      if (answer.code !== "too-fast") return answer;
      await pause(100);
    }
  };
  return Promise.all(hosts.map((host) => repeat(400, again(host))));
}

/** Seven who play at another address. */
async function smallRoom(server) {
  const { host, players, everyone } = await gather([server], 7);
  const statuses = new Set();
  for (const member of everyone) member.subscribe(() => statuses.add(member.status));
  const choose = createBot({ level: "random", seed: "small" });
  const passLate = (error) => expect(["stale-move", "illegal-move"]).toContain(error.code);
  async function playGame() {
    await host.start();
    await until(() => players.every(({ room }) => room.matches === host.room.matches));
    while (!host.view.result) {
      const moves = players.map((player) => {
        const move = choose(player.view);
        return move && player.play(move).catch(passLate);
      });
      // No faster than a member's own rate.
      await Promise.all([...moves, pause(100)]);
    }
  }
  return { playGame, statuses, status: host.status };
}

const sizeOf = (folder: string): number =>
  readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);

it("leaves a server with a 256 MB heap alive, and another room playing", async () => {
  const server = await serve({
    args: ["--trust-proxy", "loopback"],
    env: { NODE_OPTIONS: "--max-old-space-size=256" },
  });
  const small = await smallRoom(server);
  const client = new HeavyClient(server);
  let games = 0;
  let isOver = false;

  async function beHeavy() {
    const longName = (seat: number) => `${seat}${"\u20d0".repeat(390)}`;
    const dealers = await times(8, () => narrated(client, 40, longName));
    const crowd = await crowdedRoom(client);
    const bots = await times(8, () => leaveBotsPlaying(client));
    const match = await playTooLong(client);
    const deals = await dealEverywhere(client);
    const disk = await fillTheDisk(dealers);
    await queueUp(crowd);
    // It does not let up before the small room has played a whole game beside it.
    while (games === 0 && !isOver) await Promise.all([fillTheDisk(dealers), pause(20)]);
    return { bots, match, deals, disk };
  }
  async function keepPlaying() {
    for (; !isOver; games++) await small.playGame();
  }
  const ending = () => {
    isOver = true;
  };
  const playing = keepPlaying().finally(ending);
  const [heavy] = await Promise.all([
    beHeavy()
      .finally(ending)
      // Before the small room is waited for, since it would wait for ever on a dead server.
      .finally(() => expect(server.output()).not.toContain("out of memory")),
    playing,
  ]);

  const shareUsed = { code: "too-large", reason: "share-used" };
  expect(heavy.bots.every(isDone)).toBe(true);
  expect(heavy.match).toEqual({ code: "too-large", reason: "too-many-moves" });
  expect(heavy.deals).toContainEqual({ code: "done" });
  expect(heavy.deals).toContainEqual(shareUsed);
  expect(heavy.disk).toEqual(heavy.disk.map(() => shareUsed));

  expect(games).toBeGreaterThan(0);
  expect([...small.statuses]).toEqual([small.status]);
  expect(await health(server)).toBe(200);
  expect(logOf(server).filter(({ err }) => err)).toEqual([]);

  client.hangUp();
  expect(await server.kill("SIGTERM")).toBe(0);
  // The lower bound shows that it was the disk's share that ended the dealing, and not memory's.
  expect(sizeOf(server.data)).toBeGreaterThan(SHARE_BYTES / 2);
  expect(sizeOf(server.data)).toBeLessThan(MOST_DISK);
});
