// A command counts once or not at all, whatever happens to the line or the store.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { joinOver } from "../../src/client/enter.ts";
import { RATES } from "../../src/runtime/limiter.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { gather, openHouse, refused, settle } from "../support/party.ts";

/** A line on which the test can lose frames in either direction, and then cut. */
async function joinShakily({ dial, host }, name) {
  const line = { losesSent: false, losesReceived: false, cut: null };
  const shaky = (listener) => {
    const inner = dial({
      ...listener,
      received: (text) => line.losesReceived || listener.received(text),
    });
    line.cut = () => {
      Object.assign(line, { losesSent: false, losesReceived: false });
      listener.closed();
    };
    return { close: inner.close, send: (text) => line.losesSent || inner.send(text) };
  };
  const connection = await joinOver(shaky, host.code, { name });
  onTestFinished(() => connection.close());
  return { line, connection };
}

describe("after a drop", () => {
  it.each(["losesSent", "losesReceived"])(
    "a command counts once where the line %s",
    async (fault) => {
      const party = await gather();
      const { line, connection } = await joinShakily(party, "Ann");
      line[fault] = true;
      const saying = Promise.all([connection.say("table", "one"), connection.say("table", "two")]);
      await settle();
      line.cut();
      expect(connection.status).toBe("reconnecting");
      await saying;
      expect(connection.chat.map((said) => said.text)).toEqual(["one", "two"]);
    },
  );

  it("a command that was stored is acknowledged, though it used up its member's quota", async () => {
    const party = await gather({ rateLimits: true });
    const { line, connection } = await joinShakily(party, "Ann");
    for (let said = 1; said < RATES.chat.burst; said++) await connection.say("table", "more");
    line.losesReceived = true;
    const saying = connection.say("table", "last");
    await settle();
    line.cut();
    await saying;
    await refused(connection.say("table", "too many"), "too-fast");
  });

  it("a move with no step does not land in a later match", async () => {
    const party = await gather({ people: 4 });
    const { line, connection } = await joinShakily(party, "Ann");
    await party.host.start();
    line.losesSent = true;
    const playing = connection.play({ seat: 4, type: "ready" });
    await party.host.dealAgain();
    line.cut();
    await refused(playing, "stale-move");
  });
});

it("a line that dies without closing is noticed and replaced", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const party = await gather();
  const { line, connection } = await joinShakily(party, "Ann");
  line.losesReceived = true;
  await party.host.addBot();
  await vi.advanceTimersByTimeAsync(14_000);
  expect(connection.status).toBe("reconnecting");
  line.losesReceived = false;
  await vi.advanceTimersByTimeAsync(200);
  expect([connection.status, connection.room.members.length]).toEqual(["connected", 3]);
});

it("two tabs of one member do not swallow each other's commands", async () => {
  const { host, players, resume } = await gather({ people: 1 });
  const tab = await resume(host.code, players[0].token);
  await Promise.all([players[0].say("table", "one"), tab.say("table", "two")]);
  expect(host.chat).toHaveLength(2);
});

describe("a write that fails", () => {
  function failing(storesAnyway) {
    const store = memoryStore();
    const state = { fails: false };
    async function append(...given) {
      if (!state.fails) return store.append(...given);
      state.fails = false;
      if (storesAnyway) await store.append(...given);
      throw new Error("disk trouble");
    }
    return { state, store: { ...store, append } };
  }

  it("is refused and shown to nobody", async () => {
    const { state, store } = failing(false);
    const { host, players } = await gather({ people: 1, store });
    state.fails = true;
    await refused(players[0].say("table", "lost"), "unavailable");
    await players[0].say("table", "kept");
    expect(host.chat.map((line) => line.text)).toEqual(["kept"]);
  });

  it("counts once if it was stored all the same", async () => {
    const { state, store } = failing(true);
    const { host, players } = await gather({ people: 1, store });
    state.fails = true;
    await players[0].say("table", "once");
    expect(host.chat).toHaveLength(1);
  });
});

it("a seat moves only for itself, and table moves are the host's", async () => {
  const { host, players } = await gather({ people: 5 });
  await host.start();
  const before = host.view;
  await refused(players[0].play({ seat: 1, type: "ready" }), "not-allowed");
  await refused(host.play({ seat: 1, type: "ready" }), "not-allowed");
  await refused(players[0].play({ type: "advance" }), "not-allowed");
  await refused(
    players[0].playAll([
      { seat: 0, type: "ready" },
      { seat: 0, type: "ready" },
    ]),
    "not-allowed",
  );
  for (const move of [
    null,
    "ready",
    {},
    { type: "ready" },
    { seat: "1", type: "ready" },
    { seat: 0, type: "fly" },
  ]) {
    await refused(players[0].play(move), "illegal-move");
  }
  expect(host.view).toBe(before);
});

it("a thousand changes of mind are mostly refused, and cost nobody else anything", async () => {
  const { host, players, time } = await gather({ people: 5, rateLimits: true });
  await host.start();
  for (let step = 0; step < 3; step++) await host.play({ type: "advance" });
  const [fickle, steady] = players.filter(({ view }) => view.moves.length > 0);
  const flips = Array.from({ length: 1000 }, (_, flip) => fickle.play(fickle.view.moves[flip % 2]));
  const results = await Promise.allSettled(flips);
  expect(results.filter(({ reason }) => reason?.code === "too-fast")).toHaveLength(960);
  await steady.play(steady.view.moves[0]);
  await time.pass(2000);
  await fickle.play(fickle.view.moves[0]);
});

it.each([
  ["not JSON", "{", undefined, "bad-frame"],
  ["no object", "[1]", undefined, "bad-frame"],
  ["an unknown command", '{"type":"command","id":3,"command":{"type":"win"}}', 3, "bad-frame"],
  [
    "a command before the hello",
    '{"type":"command","id":1,"command":{"type":"leave"}}',
    1,
    "not-allowed",
  ],
  ["another protocol", '{"type":"hello","protocol":99}', "hello", "bad-frame"],
  ["deep nesting", `{"id":2,"x":${"[".repeat(9000)}${"]".repeat(9000)}}`, 2, "too-large"],
])("a frame that is %s gets a clear refusal", async (_, text, id, code) => {
  const { runtime, faults } = openHouse();
  const sent = [];
  runtime.connect({ send: (frame) => sent.push(JSON.parse(frame)), close() {} }).receive(text);
  await settle();
  expect(sent.map((frame) => [frame.type, frame.id, frame.code])).toEqual([["refused", id, code]]);
  expect(sent[0].message).toMatch(/^[A-Z].* .*\.$/);
  expect(faults).toEqual([]);
});
