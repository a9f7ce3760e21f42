// The client as a program uses it: what it hands out, and how it begins and ends.
import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer } from "ws";
import { dialServer } from "../../src/client/dial.ts";
import { joinOver } from "../../src/client/enter.ts";
import { createRoom } from "../../src/client/index.ts";
import { gather, refused, settle } from "../support/party.ts";

it.each(["localhost", "http://127.0.0.1:undefined", "http://two words", undefined])(
  "the address %s is refused in words",
  async (url) => {
    await expect(createRoom(url)).rejects.toMatchObject({
      code: "unavailable",
      message: expect.stringContaining("is not a server's address"),
    });
  },
);

it("closing lets go of a socket whose far end no longer answers", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const dial = await dialServer(`http://127.0.0.1:${server.address().port}`);
  const listener = { opened: vi.fn(), received() {}, closed: vi.fn() };
  const line = dial(listener);
  const [far] = await once(server, "connection");
  onTestFinished(() => far.terminate());
  far.pause();
  await vi.waitFor(() => expect(listener.opened).toHaveBeenCalled(), 10_000);
  line.close();
  await vi.waitFor(() => expect(listener.closed).toHaveBeenCalled(), 10_000);
});

it("a program that reorders what it was shown does not spoil what comes next", async () => {
  const { host, players, resume } = await gather({ people: 4, rules: "reversal" });
  await host.start();
  const [ann] = players;
  for (let turn = 0; turn < 12 && !host.view.result; turn++) {
    const { events, tables } = ann.view;
    for (const list of [events, tables[0].seats, tables[0].discard, ann.chat]) list.reverse();
    await host.play({ type: "advance" });
    await ann.say("table", `line ${turn}`);
    const fresh = await resume(host.code, ann.token);
    expect([ann.view, ann.chat]).toEqual([fresh.view, fresh.chat]);
  }
});

const circular = [];
circular.push(circular);

it.each([
  ["a BigInt", 1n],
  ["NaN", Number.NaN],
  ["a function", () => 1],
  ["a symbol", Symbol("one")],
  ["a circular list", circular],
])("%s, which JSON cannot carry, is refused like any wrong value", async (_, odd) => {
  const { host, create, join } = await gather({ people: 5 });
  await refused(create({ rules: odd }), "bad-rules");
  await refused(host.setRules({ revotes: odd }), "bad-rules");
  await refused(join(host.code, { name: odd }), "bad-name");
  await refused(join(odd), "no-such-room");
  await refused(host.setNarrator(odd), "bad-frame");
  await host.start();
  for (let step = 0; step < 2; step++) await host.play({ type: "advance" });
  await refused(host.play(odd), "illegal-move");
  await refused(host.play({ type: "verdict", target: odd }), "illegal-move");
  await host.play({ type: "verdict", target: null });
});

it("a move that is nested without end is too large, and one sent twice over is not", async () => {
  const { host } = await gather({ people: 5 });
  await host.setNarrator(host.me.id);
  await host.start();
  const deep = Array.from({ length: 50_000 }).reduce((inner) => ({ inner }), {});
  await refused(host.play(deep), "too-large");
  const advance = { type: "advance" };
  await host.playAll([advance, advance]);
  expect(host.view.phase).toBe("discuss");
});

it("null options are no options", async () => {
  const { create, join } = await gather();
  const host = await create(null);
  expect((await join(host.code, null)).me.name).toBeNull();
  await host.addBot(null);
  await refused(host.start(null), "bad-rules");
});

it("a subscription that is ended during a change is not called for it", async () => {
  const { host } = await gather();
  const second = vi.fn();
  host.subscribe(() => end());
  const end = host.subscribe(second);
  await host.addBot();
  expect(second).not.toHaveBeenCalled();
});

describe("a join that was stored and never answered", () => {
  /** The first answer is lost, and the server is then out of reach until `outage.isOver`. */
  async function joinThroughOutage(whileDown) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const { host, dial } = await gather();
    const outage = { hasBegun: false, isOver: false };
    const flaky = (listener) => {
      if (outage.isOver) return dial(listener);
      if (outage.hasBegun) return whileDown(listener);
      outage.hasBegun = true;
      return dial({ ...listener, received: listener.closed });
    };
    const joining = joinOver(flaky, host.code, { name: "Ann" });
    joining.catch(() => {});
    await settle();
    return { host, outage, joining };
  }

  const unreachable = (listener) => {
    queueMicrotask(listener.closed);
    return { send() {}, close() {} };
  };
  const withoutDatabase = (listener) => {
    const reason = { type: "store-down" };
    const frame = { type: "refused", id: "hello", code: "unavailable", reason, message: "Down." };
    queueMicrotask(listener.opened);
    return {
      send: () => queueMicrotask(() => listener.received(JSON.stringify(frame))),
      close() {},
    };
  };

  it.each([
    ["a slow restart", unreachable],
    ["an outage of the database", withoutDatabase],
  ])("outlasts %s, or its name would stay taken by nobody", async (_, whileDown) => {
    const { host, outage, joining } = await joinThroughOutage(whileDown);
    await vi.advanceTimersByTimeAsync(20_000);
    outage.isOver = true;
    await vi.advanceTimersByTimeAsync(2000);
    (await joining).close();
    expect(host.room.members.map(({ name }) => name)).toEqual([null, "Ann"]);
  });

  it("gives up in the end", async () => {
    const { joining } = await joinThroughOutage(unreachable);
    await vi.advanceTimersByTimeAsync(30_000);
    await expect(joining).rejects.toMatchObject({ code: "unavailable" });
  });
});
