import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { ADDRESS_RATES } from "../../src/server/limits.ts";
import { proxyTo } from "./proxy.ts";
import {
  create,
  gather,
  join,
  metric,
  NO_LIMITS,
  rawSocket,
  resume,
  serve,
  until,
  WITH_METRICS,
} from "./support.ts";

const TRUSTING = ["--trust-proxy", "loopback"];
const claiming = (address) => ({ headers: { "x-forwarded-for": address } });

/** Says hello on one new socket after another, and counts those before the first `too-fast`. */
async function allowed(at, intent, options = () => undefined) {
  for (let count = 0; count < 300; count++) {
    const { socket, hello } = await rawSocket(at, options(count));
    const answer = await hello(intent);
    socket.terminate();
    if (answer.code === "too-fast") return count;
  }
  return Infinity;
}

test("forty phones behind one address join together, and come back together", async () => {
  const server = await serve({ args: [...TRUSTING, "--public-url", "https://club.test/games/"] });
  const proxy = await proxyTo([server], { path: "/games" });
  const addresses = await fetch(`${proxy.url}/api/addresses`);
  expect(await addresses.json()).toEqual({ urls: ["https://club.test/games"] });
  expect(server.output()).toContain("On phones:         https://club.test/games\n");

  const host = await create(proxy);
  const phones = await Promise.all(
    Array.from({ length: 40 }, async (_, n) => {
      await expect(join(proxy, "BBBBB", "Typo")).rejects.toMatchObject({ code: "no-such-room" });
      return join(proxy, host.code, `Guest ${n}`);
    }),
  );
  await host.start();
  await until(() => phones.every((phone) => phone.view));
  await server.restart();
  await Promise.all(phones.map((phone) => phone.play({ seat: phone.me.seat, type: "ready" })));
  await until(() => host.view.phase !== "deal");
  expect(host.room.members.filter((member) => member.connected)).toHaveLength(41);
});

test("one address runs out of new rooms, whatever it claims to be, and another does not", async () => {
  const server = await serve({ args: TRUSTING });
  const proxy = await proxyTo([server]);
  const count = await allowed(proxy, { intent: "create" }, (n) =>
    claiming(`198.51.100.${n % 250}`),
  );
  expect(count).toBeGreaterThanOrEqual(ADDRESS_RATES.newRooms.burst);
  expect(count).toBeLessThan(Infinity);
  await create(await proxyTo([server], { client: "203.0.113.8" }));
});

test("past its wrong codes an address learns nothing, but its members still come back", async () => {
  const server = await serve();
  const { host, players } = await gather([server], 1);
  // No proxy is trusted, so these claims count for nothing.
  const guess = { intent: "join", code: "BBBBB" };
  const count = await allowed(server, guess, (n) => claiming(`198.51.100.${n % 250}`));
  expect(count).toBeGreaterThanOrEqual(ADDRESS_RATES.wrongCodes.burst);
  expect(count).toBeLessThan(Infinity);
  // Each allows for a guess that has been earned back meanwhile.
  expect(await allowed(server, { intent: "resume", code: host.code })).toBeLessThan(5);
  expect(await allowed(server, { intent: "resume", code: "BBBBB" })).toBeLessThan(5);
  expect((await resume(server, players[0])).me.name).toBe("Player 0");
});

test("looking for a room spends the same wrong codes as joining one", async () => {
  const server = await serve();
  const lookFor = async (code) => (await fetch(`${server.url}/api/rooms/${code}`)).status;
  let misses = 0;
  while (misses < 1000 && (await lookFor("BBBBB")) === 404) misses++;
  expect(misses).toBeGreaterThanOrEqual(ADDRESS_RATES.wrongCodes.burst);
  expect(misses).toBeLessThan(1000);
  expect(await allowed(server, { intent: "join", code: "BBBBB" })).toBeLessThan(5);
});

test("a full server opens no more rooms until one has gone idle, and that one comes back", async () => {
  const args = ["--max-rooms", "2", "--idle-minutes", "0.002", ...WITH_METRICS];
  const server = await serve({ args });
  const [first, second] = [await create(server, { name: "Ann" }), await create(server)];
  await expect(create(server)).rejects.toMatchObject({ code: "too-large" });
  await join(server, second.code, "Ben");
  first.close();
  await until(async () => (await metric(server, "parlour_rooms")) === 1);
  await create(server);
  expect((await resume(server, first)).me.name).toBe("Ann");
});

test("an unused room is deleted after its time, and one in use is not", async () => {
  const server = await serve({ args: ["--idle-minutes", "0.001", "--keep-days", "0.00001"] });
  const [left, kept] = [await create(server), await create(server)];
  left.close();
  await until(() => server.output().includes("Deleted old rooms"));
  await expect(resume(server, left)).rejects.toMatchObject({ code: "no-such-room" });
  await kept.addBot();
});

test("frames and bodies that are too large or too deep are refused, and change nothing", async () => {
  const server = await serve();
  const { host } = await gather([server], 1);
  const { hello, ask, closed } = await rawSocket(server);
  await hello({ intent: "join", code: host.code, name: "Raw" });
  const say = (text) => ({
    type: "command",
    id: 1,
    command: { type: "say", channel: "table", text },
  });
  // The second is under the limit in characters, and over it in bytes.
  for (const frame of [say("x".repeat(70_000)), say("狼".repeat(30_000)), say("x".repeat(281))]) {
    expect(await ask(frame)).toMatchObject({ code: "too-large" });
  }
  const deep = `{"type":"ping","x":${"[".repeat(30_000)}${"]".repeat(30_000)}}`;
  expect(await ask(deep)).toMatchObject({ code: "too-large" });
  await ask("x".repeat(1_100_000));
  expect(await closed).toBe(1009);

  const posted = await fetch(server.url, { method: "POST", body: "x".repeat(5000) });
  expect([posted.status, (await posted.json()).code]).toEqual([413, "too-large"]);
  await host.say("table", "still here");
  expect(host.chat.map((line) => line.text)).toEqual(["still here"]);
});

test("a vote flipped a thousand times at once is mostly refused, and the others vote on", async () => {
  const server = await serve();
  const { host, players } = await gather([server], 7, { rules: "classic" });
  await host.start();
  await until(() => players.every((player) => player.view));
  const votes = (player) => player.view.moves.filter((move) => move.type === "vote");
  while (!players.some((player) => votes(player).length > 1)) {
    for (const [seat, player] of players.entries()) {
      const target = (seat + 1) % 7;
      const move = player.view?.moves.find(
        (each) => each.type === "nominate" && each.target === target,
      );
      if (move) await player.play(move).catch(() => {});
    }
    if (host.view.phase !== "vote") await host.play({ type: "advance" });
    await until(() => players.every((player) => player.view?.phase === host.view.phase));
  }
  const [flipper, other] = players.filter((player) => votes(player).length > 1);
  const [choices, flood] = [votes(flipper), await rawSocket(server)];
  await flood.hello({ intent: "resume", code: host.code, token: flipper.token });
  for (let id = 1; id <= 1000; id++) {
    flood.send({ type: "command", id, command: { type: "play", moves: [choices[id % 2]] } });
  }
  await other.play(votes(other)[0]);
  const count = (isSo) => flood.frames.filter(isSo).length;
  await until(() => count((frame) => frame.done || frame.code) === 1000);
  expect(count((frame) => frame.code === "too-fast")).toBeGreaterThan(900);
  expect(other.view.players[other.me.seat].voted).toBe(true);
});

test("a client that stops reading is dropped, and nobody else notices", async () => {
  const server = await serve({ ...NO_LIMITS, args: WITH_METRICS });
  const host = await create(server, { name: "Ann" });
  const deaf = await rawSocket(server);
  await deaf.hello({ intent: "join", code: host.code });
  await until(() => host.room.members.at(-1).connected);
  const statuses = new Set();
  host.subscribe(() => statuses.add(host.status));

  deaf.socket.pause();
  const dropped = () => metric(server, 'parlour_dropped_sockets_total{reason="not-reading"}');
  let said = 0;
  // Its answers must fill the system's own buffers, of some megabytes, before the server's.
  for (; said < 200 && (await dropped()) === 0; said++) {
    for (let frame = 0; frame < 2000; frame++) deaf.send("?");
    await Promise.all([host.say("table", `line ${said}`), pause(10)]);
  }
  expect(await dropped()).toBe(1);
  await until(() => !host.room.members.at(-1).connected);
  expect(host.chat.at(-1).text).toBe(`line ${said - 1}`);
  expect([...statuses]).toEqual(["connected"]);
});
