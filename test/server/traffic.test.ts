// What one address can make the server hold or parse, on sockets and over plain HTTP.
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { SOCKETS_AN_ADDRESS } from "../../src/server/limits.ts";
import { TRAFFIC_LIMITS } from "../../src/server/traffic.ts";
import { BY_DAY, changesOfMind, toVote } from "../support/long-games.ts";
import { parlourCommand } from "../support/server.ts";
import { create, gather, metric, rawSocket, serve, until, WITH_METRICS } from "./support.ts";

const MB = 1_000_000;
const dropped = (server, reason) =>
  metric(server, `parlour_dropped_sockets_total{reason="${reason}"}`);

/** Frames as a client sends them, with a mask of zeros. */
const PING = Buffer.from([0x89, 0x80, 0, 0, 0, 0]);
const PONG = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);
const MEBIBYTE_BEGINS = Buffer.from([0x81, 0xff, 0, 0, 0, 0, 0, 0x10, 0, 0, 0, 0, 0, 0]);
const LONG = Buffer.concat([
  Buffer.from([0x81, 0xfe, 0xff, 0, 0, 0, 0, 0]),
  Buffer.alloc(0xff00, 32),
]);

async function plain(server) {
  const stream = connect(server.port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void stream.destroy());
  await once(stream, "connect");
  return stream.resume();
}

/** The connections under some WebSockets, to which a test writes what it likes. */
async function streams(server, count) {
  const sockets = await Promise.all(range(count).map(() => rawSocket(server)));
  return sockets.map(({ socket }) => socket._socket);
}

async function ask(server, options) {
  const asked = request(`${server.url}/healthz`, { agent: false, ...options }).end(options.body);
  const [response] = await once(asked, "response");
  return [response.statusCode, response.httpVersion, await text(response)];
}

test("sockets that never read a long frame are dropped past the address's limit", async () => {
  const server = await serve({ args: WITH_METRICS });
  const { host, players } = await gather([server], 7, { rules: BY_DAY });
  await host.setNarrator(host.me.id);
  await host.start();
  await toVote(host);
  const moves = changesOfMind(50).map((move) => ({ ...move, text: "🐺".repeat(280) }));
  for (const _ of range(18)) await host.playAll(moves);
  const owed = Buffer.byteLength(JSON.stringify(host.view.events));
  expect(owed).toBeGreaterThan(MB);

  const count = 91;
  for (const at of range(count)) {
    const { socket, send } = await rawSocket(server, { perMessageDeflate: false });
    const { code, token } = players[at % 7];
    socket.pause();
    send({ type: "hello", protocol: 1, sender: `${at}`, intent: "resume", code, token });
  }
  const kept = Math.ceil((TRAFFIC_LIMITS.heldBytes + 4 * MB) / owed);
  await until(async () => (await dropped(server, "holding-too-much")) >= count - kept);
  await host.play(moves[0]);
  expect(players.map(({ status }) => status)).toEqual(players.map(() => "connected"));
});

test("frames that are never finished cannot be piled up", async () => {
  const server = await serve({ args: WITH_METRICS });
  const host = await create(server);
  const half = Buffer.concat([MEBIBYTE_BEGINS, Buffer.alloc(MB, 32)]);
  for (const stream of await streams(server, 100)) stream.write(half);
  const gone = async () =>
    (await dropped(server, "flooding")) + (await dropped(server, "holding-too-much"));
  await until(async () => (await gone()) >= 30);
  await host.addBot();
});

test.for([
  ["pings", Buffer.concat(range(3000).map(() => PING))],
  ["pongs", Buffer.concat(range(3000).map(() => PONG))],
  ["long frames", Buffer.concat(range(30).map(() => LONG))],
])("floods of %s, each within its socket's allowance, do not touch a player", async ([, flood]) => {
  const server = await serve({ args: WITH_METRICS });
  const host = await create(server, { name: "Ann" });
  const statuses = new Set();
  host.subscribe(() => statuses.add(host.status));
  for (const stream of await streams(server, 100)) stream.write(flood);
  for (const _ of range(30)) await host.addBot();
  await until(async () => (await dropped(server, "flooding")) > 0);
  expect([...statuses]).toEqual(["connected"]);
});

test("an address has only so many plain connections, and another is still served", async () => {
  const server = await serve();
  const opened = [];
  for (const _ of range(SOCKETS_AN_ADDRESS + 10)) opened.push(await plain(server));
  await until(() => opened.filter((stream) => stream.destroyed).length >= 10);
  expect(opened.at(-1).destroyed).toBe(true);
  // Only Linux has more than one loopback address without being told.
  if (process.platform !== "linux") return;
  expect(await ask(server, { localAddress: "127.0.0.2" })).toContain(200);
});

test.for(["/", "/%"])("thousands of requests for %s in one breath are cut off", async (path) => {
  const server = await serve();
  const stream = await plain(server);
  let answers = "";
  stream.on("data", (data) => (answers += data));
  stream.write(`GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(1800));
  await until(() => stream.destroyed);
  expect(answers.split("HTTP/1.1 ").length).toBeLessThan(1800);
  await until(() => ask(server, {}).catch(() => false));
});

const NODES = [process.execPath, ...(process.env.OTHER_NODES?.split(":") ?? [])];

test.for(NODES)("a request to upgrade to anything else is plain HTTP, on %s", async (node) => {
  const server = await serve({ command: [node, ...parlourCommand().slice(1)] });
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  expect(await ask(server, { headers })).toEqual([200, "1.1", '{"status":"ok"}']);
  expect(await ask(server, { headers, path: "/socket/x/y" })).toContain(404);
  const posted = { headers: { ...headers, "content-type": "text/plain" }, method: "POST" };
  expect(await ask(server, { ...posted, body: "x".repeat(5000) })).toContain(413);
  expect((await create(server)).status).toBe("connected");
});
