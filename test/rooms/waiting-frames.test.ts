// Frames that wait for a busy room are kept parsed, and so count against their address.
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { Share } from "../../src/runtime/share.ts";
import { holdFrame } from "../../src/runtime/waiting.ts";
import { gather, settle } from "../support/party.ts";

test("long frames are refused past an address's limit, and a short one is not", async () => {
  const { runtime, store, host } = await gather();
  const newShare = () => new Share({ diskBytes: 1e9, memoryBytes: 1e9 }, 0);
  const share = newShare();
  function hello(token, rest = {}, from = share) {
    const frames = [];
    const peer = { share: from, send: (text) => frames.push(JSON.parse(text)), close() {} };
    const common = { type: "hello", protocol: 1, sender: "a", intent: "resume" };
    const frame = { ...common, code: host.code, token, ...rest };
    runtime.connect(peer).receive(JSON.stringify(frame));
    return frames;
  }
  const { append } = store;
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  vi.spyOn(store, "append").mockImplementationOnce((...given) => held.then(() => append(...given)));
  const wrong = "a token that nobody has";
  onTestFinished(() => release());
  const adding = host.addBot();
  await settle();
  const long = { bulk: "x".repeat(60_000) };

  const flood = range(40).map(() => hello(wrong, long));
  const [short, neighbour] = [hello(host.token), hello(wrong, long, newShare())];
  await settle();
  expect(flood.filter(([frame]) => frame?.code === "too-fast")).toHaveLength(30);
  expect([short, neighbour]).toEqual([[], []]);
  release();
  await adding;
  await settle();
  expect(short[0].type).toBe("update");
  const later = hello(wrong, long);
  await settle();
  expect(later[0].code).toBe("not-allowed");
});

test("a command that may have counted before a drop is hung up on, never refused", async () => {
  const { runtime, host } = await gather();
  const share = new Share({ diskBytes: 1e9, memoryBytes: 1e9 }, 0);
  async function connect() {
    const line = { frames: [], close: vi.fn() };
    const send = (text) => line.frames.push(JSON.parse(text));
    const session = runtime.connect({ share, send, close: line.close });
    async function say(frame) {
      session.receive(JSON.stringify(frame));
      await settle();
    }
    const { code, token } = host;
    await say({ type: "hello", protocol: 1, sender: "a", intent: "resume", code, token });
    const addBot = (id) => say({ type: "command", id, command: { type: "add-bot" } });
    return { ...line, addBot, refusals: () => line.frames.flatMap((frame) => frame.code ?? []) };
  }
  const [old, fresh] = [await connect(), await connect()];
  await old.addBot(1);
  expect(() => {
    for (;;) holdFrame(share, 0, true);
  }).toThrow();

  await fresh.addBot(1);
  expect(fresh.refusals()).toEqual([]);
  expect(fresh.close).toHaveBeenCalled();
  await old.addBot(2);
  expect(old.refusals()).toEqual(["too-fast"]);
  expect(old.close).not.toHaveBeenCalled();
});
