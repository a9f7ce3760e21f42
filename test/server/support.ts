// What the server's tests share. Whatever is started here ends with the test.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { createRoom, joinRoom, resumeRoom } from "../../src/client/index.ts";
import { type ServerOptions, startServer, temporaryFolder } from "../support/server.ts";

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

export function folder(): string {
  const path = temporaryFolder();
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export async function serve(options?: ServerOptions) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

async function kept(connecting) {
  const connection = await connecting;
  onTestFinished(connection.close);
  return connection;
}

export const create = (at, options?) => kept(createRoom(at.url, options));
export const join = (at, code, name?) => kept(joinRoom(at.url, code, { name }));
export const resume = (at, { code, token }) => kept(resumeRoom(at.url, code, token));

/** A host who does not play, and players spread over the servers in turn. */
export async function gather(servers, count, options?) {
  const host = await create(servers[0], options);
  const players = [];
  for (let seat = 0; seat < count; seat++) {
    players.push(await join(servers[seat % servers.length], host.code, `Player ${seat}`));
  }
  return { host, players, everyone: [host, ...players] };
}

export const health = async (at) => (await fetch(`${at.url}/healthz`)).status;

export function logOf(server) {
  const lines = server.output().split("\n");
  return lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

export const WITH_METRICS = ["--metrics-port", "0"];

export async function metricsOf(server): Promise<string> {
  const { metricsPort } = await until(() => logOf(server).findLast((line) => line.metricsPort));
  return (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
}

export async function metric(server, name): Promise<number> {
  const line = (await metricsOf(server)).split("\n").find((each) => each.startsWith(`${name} `));
  return Number(line?.slice(name.length) ?? 0);
}

let tokens = 0;

/** A bare socket, for what the client would never send. */
export async function rawSocket(at, options?) {
  const socket = new WebSocket(`${at.url.replace("http", "ws")}/socket`, options);
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on("message", (data) => frames.push(JSON.parse(String(data))));
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (frame) => socket.send(typeof frame === "string" ? frame : JSON.stringify(frame));
  async function ask(frame) {
    const count = frames.length;
    send(frame);
    await Promise.race([once(socket, "message"), closed]);
    return frames[count];
  }
  const token = `a token for tests ${tokens++}`;
  const hello = (intent) => ask({ type: "hello", protocol: 1, sender: "raw", token, ...intent });
  return { socket, frames, closed, send, ask, hello };
}

export const NO_LIMITS = { env: { PARLOUR_RATE_LIMITS: "off" } };

/** One line on standard error, and nothing else. */
export function expectMistake({ status, stdout, stderr }, words) {
  expect(stderr).toContain(words);
  expect({ status, stdout, lines: stderr.trim().split("\n").length }).toEqual({
    status: 1,
    stdout: "",
    lines: 1,
  });
}
