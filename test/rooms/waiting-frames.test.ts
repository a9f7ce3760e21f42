// Frames that wait for a busy room are kept parsed, and so count against their address.
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { Share } from "../../src/runtime/share.ts";
import { holdFrame } from "../../src/runtime/waiting.ts";
import { gather, settle } from "../support/party.ts";

const newShare = () => new Share({ diskBytes: 1e9, memoryBytes: 1e9 }, 0);

/** Connects from the address that has this share, and sends a hello that resumes a place. */
function resume(runtime, share, hello) {
  const [frames, close] = [[], vi.fn()];
  const session = runtime.connect({ share, send: (text) => frames.push(JSON.parse(text)), close });
  const say = (frame) => session.receive(JSON.stringify(frame));
  say({ type: "hello", protocol: 1, sender: "a", intent: "resume", ...hello });
  return { frames, close, say };
}

test("long frames are refused past an address's limit, and a short one is not", async () => {
  const { runtime, store, host } = await gather();
  const share = newShare();
  const hello = (token, rest = {}, from = share) =>
    resume(runtime, from, { code: host.code, token, ...rest }).frames;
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
  const share = newShare();
  async function connect() {
    const { frames, close, say } = resume(runtime, share, { code: host.code, token: host.token });
    await settle();
    async function addBot(id) {
      say({ type: "command", id, command: { type: "add-bot" } });
      await settle();
    }
    return { close, addBot, refusals: () => frames.flatMap((frame) => frame.code ?? []) };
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
