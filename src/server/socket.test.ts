import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { UNLIMITED } from "./limits.ts";
import { HEARTBEAT_MS as heartbeatMs } from "./pulse.ts";
import { SOCKET_LIMITS, serveSocket } from "./socket.ts";

const { incoming } = SOCKET_LIMITS;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function connect({ greets = true, answers = true } = {}) {
  const socket = Object.assign(new EventEmitter(), {
    pings: [],
    drops: [],
    isPaused: false,
    ping() {
      socket.pings.push(Date.now());
      if (answers) queueMicrotask(() => socket.emit("pong", Buffer.alloc(0)));
    },
    pause: () => Object.assign(socket, { isPaused: true }),
    resume: () => Object.assign(socket, { isPaused: false }),
    terminate: () => socket.emit("close"),
  });
  const runtime = {
    connect(peer) {
      if (greets) peer.admit("resume");
      return { receive() {}, close() {} };
    },
  };
  const dropped = (reason) => socket.drops.push(reason);
  serveSocket(socket, new PassThrough(), UNLIMITED, { runtime, rateLimits: true, dropped });
  return socket;
}

test("sockets that open together are not pinged together", async () => {
  const sockets = Array.from({ length: 300 }, () => connect());
  await vi.advanceTimersByTimeAsync(heartbeatMs);
  const seconds = new Set(sockets.map(({ pings }) => Math.floor(pings[0] / 1000)));
  expect(seconds.size).toBeGreaterThan(10);
});

test("one that stops answering, or never says hello, is dropped, and no other", async () => {
  const sockets = [connect(), connect({ answers: false }), connect({ greets: false })];
  await vi.advanceTimersByTimeAsync(heartbeatMs - 1);
  expect(sockets.flatMap(({ drops }) => drops)).toEqual([]);
  await vi.advanceTimersByTimeAsync(10 * heartbeatMs);
  expect(sockets.map(({ drops }) => drops)).toEqual([[], ["silent"], ["no-hello"]]);
});

test("one that is speaking is not pinged, and is dropped as soon as any other once silent", async () => {
  const socket = connect({ answers: false });
  for (let said = 0; said < 10; said++) {
    socket.emit("message", Buffer.from("?"));
    await vi.advanceTimersByTimeAsync(heartbeatMs / 2);
  }
  expect([socket.pings, socket.drops]).toEqual([[], []]);
  await vi.advanceTimersByTimeAsync(1.5 * heartbeatMs + 10);
  expect(socket.drops).toEqual(["silent"]);
});

test.each(["message", "ping", "pong"])(
  "a flood of %ss is not read until it is paid for",
  async (kind) => {
    const socket = connect();
    const flood = (count) =>
      Array.from({ length: count }, () => socket.emit(kind, Buffer.from("?")));
    flood(incoming.burst);
    expect(socket.isPaused).toBe(false);
    flood(1);
    expect(socket.isPaused).toBe(true);
    // What had already been read still arrives.
    flood(2 * incoming.perSecond);
    await vi.advanceTimersByTimeAsync(1500);
    expect(socket.isPaused).toBe(true);
    await vi.advanceTimersByTimeAsync(1000);
    expect(socket.isPaused).toBe(false);
  },
);
