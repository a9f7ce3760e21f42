// A long frame over a slow link. Both ends are in this process, on a clock that the link winds.
import { once } from "node:events";
import { createServer } from "node:http";
import { connect, createServer as createRelay } from "node:net";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { resumeRoom } from "../../src/client/index.ts";
import { AddressLimits } from "../../src/server/limits.ts";
import { acceptSockets } from "../../src/server/upgrade.ts";
import { BY_DAY, changesOfMind, toVote } from "../support/long-games.ts";
import { gather, settle } from "../support/party.ts";
import { folder, rawSocket } from "./support.ts";

const BYTES_A_SECOND = 32_000;

afterEach(() => void vi.useRealTimers());

/** The server listens on a Unix socket, whose small buffers leave most of a long frame with it. */
async function slowLinkTo(runtime) {
  const link = { url: "", drops: [], dials: 0, seconds: 0, isDead: false, pass };
  const [server, path, limits] = [createServer(), join(folder(), "s"), new AddressLimits()];
  const dropped = (reason) => link.drops.push(reason);
  const gate = { passFor: () => limits.open("203.0.113.7") };
  acceptSockets(server, gate, { runtime, rateLimits: true, dropped });
  const lines = new Map();
  const relay = createRelay({ noDelay: true }, (near) => {
    const far = connect(path);
    link.dials++;
    lines.set(near, far);
    near.pipe(far).on("error", () => {});
    near.on("error", () => {}).on("close", () => lines.delete(near) && far.destroy());
  });
  await Promise.all([
    once(server.listen(path), "listening"),
    once(relay.listen(0, "127.0.0.1"), "listening"),
  ]);
  onTestFinished(() => {
    for (const near of lines.keys()) near.destroy();
    for (const each of [relay, server]) each.close();
  });
  link.url = `http://127.0.0.1:${relay.address().port}`;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });

  /** One second, in tenths. */
  async function pass() {
    for (let tenth = 0; tenth < 10; tenth++) {
      for (const [near, far] of link.isDead ? [] : lines) {
        const bytes = far.read(Math.min(BYTES_A_SECOND / 10, far.readableLength));
        if (bytes) near.write(bytes);
      }
      await settle();
      vi.advanceTimersByTime(100);
    }
    link.seconds++;
  }
  return link;
}

/** Each vote is about a kilobyte, in characters of three bytes and of four. */
async function longMatch(votes) {
  const party = await gather({ people: 6, rules: BY_DAY });
  const { host } = party;
  await host.setNarrator(host.me.id);
  await host.start();
  await toVote(host);
  const moves = changesOfMind(50).map((move) => ({ ...move, text: "狼🐺".repeat(135) }));
  for (let count = 0; count < votes; count += moves.length) await host.playAll(moves);
  return { ...party, link: await slowLinkTo(party.runtime) };
}

async function through(link, promise) {
  let isSettled = false;
  const end = () => (isSettled = true);
  promise.then(end, end);
  while (!isSettled && link.seconds < 300) await link.pass();
  expect(isSettled).toBe(true);
  return promise;
}

test("a first frame of 3 MB gets in at the first try, while the game goes on", async () => {
  const { host, players, link } = await longMatch(3000);
  const entering = resumeRoom(link.url, host.code, players[1].token);
  const lengths = entering.then((phone) => phone.view.events.length);
  const { length } = players[1].view.events;
  for (const move of changesOfMind(20)) {
    await link.pass();
    await host.play(move);
  }
  const phone = await through(link, entering);
  onTestFinished(phone.close);
  expect(await lengths).toBeGreaterThanOrEqual(length);
  await through(link, phone.standings());
  expect(phone.view).toEqual(players[1].view);
  expect(link).toMatchObject({ dials: 1, drops: [] });
  expect(link.seconds).toBeGreaterThan(90);
});

test("a link that dies within a long frame is given up on, and the view stays whole", async () => {
  const { host, link, ...party } = await longMatch(200);
  const watcher = await party.join(host.code, { name: "Late" });
  const phone = await through(link, resumeRoom(link.url, host.code, watcher.token));
  onTestFinished(phone.close);
  const { view } = phone;
  // It is now shown the game as its narrator, from the start.
  await host.setNarrator(phone.me.id);
  await link.pass();
  await link.pass();
  link.isDead = true;
  for (let second = 0; second < 15; second++) await link.pass();
  expect(phone.status).toBe("reconnecting");
  expect(phone.view).toBe(view);
  link.isDead = false;
  await through(link, phone.standings());
  expect(phone.view).toEqual(watcher.view);
});

test("a client that knows nothing of parts is not dropped, and next gets it compressed", async () => {
  const { host, players, link } = await longMatch(1500);
  const hello = { intent: "resume", code: host.code, token: players[1].token };
  const first = await through(link, rawSocket(link));
  expect((await through(link, first.hello(hello))).events).toEqual(players[1].view.events);
  expect([first.socket.extensions, link.drops]).toEqual(["", []]);
  expect(link.seconds).toBeGreaterThan(45);

  const second = await through(link, rawSocket(link));
  const answer = second.hello(hello);
  // Such a client waits for eight.
  for (let seconds = 0; seconds < 4; seconds++) await link.pass();
  expect((await answer).events).toEqual(players[1].view.events);
});
