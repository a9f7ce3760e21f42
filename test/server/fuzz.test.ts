// Sound frames and records, spoilt at random. FUZZ_SEED and FUZZ_RUNS make a longer search.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/engine/refusal.ts";
import { createBot, resumeMatch, startMatch } from "../../src/index.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { gather, NAMES, openHouse, settle } from "../support/party.ts";

const search = (runs) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: runs * Number(process.env.FUZZ_RUNS ?? 1),
});

const ODD_WORDS = ["", " ", "\0", "\ud800", "__proto__", "constructor", "toString", "length", "0"];
const oddValue = fc.oneof(
  fc.constantFrom(...ODD_WORDS, "x".repeat(5000), "mafia", "reversal", "narrator", "bot"),
  fc.constantFrom(null, true, -1, 0.5, 1e308, 2 ** 53, [], {}, [[]], [null], { length: 9 }),
  fc.constantFrom({ toString: null }, JSON.parse('{"__proto__": {"polluted": true}}')),
  fc.nat(12),
  fc.jsonValue({ maxDepth: 2 }),
);
const edit = fc.record({
  place: fc.nat(),
  how: fc.constantFrom("replace", "replace", "replace", "drop", "add", "borrow"),
  key: fc.constantFrom(...ODD_WORDS, "seat", "step", "deal", "extends", "game", "target", "text"),
  value: oddValue,
});

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

function spoil(sound, edits) {
  const copy = structuredClone(sound);
  for (const { place, how, key: extra, value } of edits) {
    const places = placesIn(copy);
    if (places.length === 0) break;
    const [parent, key] = places[place % places.length];
    const [lender, lent] = places[(place >> 8) % places.length];
    const put = structuredClone(how === "borrow" ? lender[lent] : value);
    const field = { value: put, enumerable: true, writable: true, configurable: true };
    if (how === "drop") delete parent[key];
    else
      Object.defineProperty(parent, how === "add" && !Array.isArray(parent) ? extra : key, field);
  }
  return JSON.stringify(copy);
}

function playedOut(rules, players) {
  const match = startMatch({ rules, players: NAMES.slice(0, players), seed: "fuzz" });
  const bot = createBot({ level: "random", seed: "fuzz" });
  for (let turn = 0; turn < 10 * players && !match.view().result; turn++) {
    const move = bot(match.view(turn % players));
    if (move) match.play(move);
  }
  return match.record();
}

const RECORDS = [playedOut("classic", 7), playedOut("reversal", 4)];

test("a spoilt record is refused as bad-record, or is a match that can be saved again", () => {
  const outcomes = new Set();
  const spoilt = fc.tuple(
    fc.constantFrom(...RECORDS),
    fc.nat(60),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(spoilt, ([record, length, edits]) => {
      const input = JSON.parse(spoil({ ...record, moves: record.moves.slice(0, length) }, edits));
      let match: ReturnType<typeof resumeMatch>;
      try {
        match = resumeMatch(input);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.code).toBe("bad-record");
        expect(error.message).toMatch(/ .*[.?]$/s);
        return void outcomes.add("refused");
      }
      expect(resumeMatch(JSON.parse(JSON.stringify(match.record()))).view(0)).toEqual(
        match.view(0),
      );
      outcomes.add("opened");
    }),
    search(1500),
  );
  expect(outcomes.size).toBe(2);
  expect({}.polluted).toBeUndefined();
});

const COMMANDS = [
  ...RECORDS.flatMap(({ moves, rules }) => [
    ...moves.slice(0, 3).map((move) => ({ type: "play", moves: [move], era: 1 })),
    { type: "set-rules", rules },
  ]),
  { type: "set-rules", rules: { extends: "werewolf", roles: { healer: 1 } } },
  { type: "play", moves: [{ type: "advance" }, { type: "remove", target: 1 }] },
  { type: "say", channel: "table", text: "hello" },
  { type: "start", fit: true, players: [1, 2, 3, 4], moves: [{ type: "advance" }] },
  { type: "start", deal: ["mafia", "mafia", "detective", ...Array(4).fill("townsperson")] },
  { type: "set-settings", settings: { remote: true, timers: { night: 5 }, locked: false } },
  ...["start", "deal-again", "abandon", "undo", "record", "carry-on"].map((type) => ({ type })),
  ...["add-player", "set-name"].map((type) => ({ type, name: "Zoë" })),
  ...["kick", "share-host", "set-narrator", "ask-for-seat"].map((type) => ({ type, member: 2 })),
  { type: "add-bot", level: "random" },
  { type: "set-level", member: 7, level: "random" },
  { type: "sit-out", member: 1, out: true },
  { type: "give-seat", from: 1, to: "bot" },
  { type: "skip", step: null },
  { type: "extend", seconds: 30 },
];

test("a spoilt frame gets one answer; refused, it stores nothing; and the log still opens", async () => {
  const outcomes = new Set();
  const attempt = fc.record({
    command: fc.constantFrom(...COMMANDS),
    edits: fc.array(edit, { maxLength: 2 }),
    as: fc.constantFrom("host", "host", "host", "player", "founder", "guest"),
    cutAt: fc
      .option(fc.nat(100), { freq: 1 })
      .map((at) => (at !== null && at % 10 === 0 ? at : undefined)),
  });
  const attempts = fc.array(attempt, { minLength: 30, maxLength: 30 });
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.boolean(),
    attempts,
    async (narrates, dealt, list) => {
      const logs = new Map();
      const house = await gather({ people: 6, bots: 1, store: memoryStore(logs) });
      const { host, players } = house;
      if (narrates) await host.setNarrator(host.me.id);
      if (dealt) await host.start();
      const stored = () => [...logs.values()].flat().length;

      for (const [id, { command, edits, as, cutAt }] of list.entries()) {
        const frames = [];
        const peer = { send: (text) => frames.push(JSON.parse(text)), close() {} };
        const session = house.runtime.connect(peer);
        const hello = {
          type: "hello",
          protocol: 1,
          sender: `s${id}`,
          token: `a new token, number ${id}`,
        };
        const sound = {
          founder: {
            ...hello,
            intent: "create",
            name: "Ann",
            rules: command.rules,
            settings: command.settings,
          },
          guest: { ...hello, intent: "join", code: host.code, name: "Ann" },
        }[as];
        if (!sound) {
          const { token } = as === "host" ? host : players[0];
          session.receive(JSON.stringify({ ...hello, intent: "resume", code: host.code, token }));
          await settle();
        }
        const before = stored();
        frames.length = 0;
        session.receive(spoil(sound ?? { type: "command", id, command }, edits).slice(0, cutAt));
        await settle();
        session.close();

        const answers = frames.filter(
          (frame) => frame.type !== "update" || frame.done || frame.n === 1,
        );
        expect(house.faults).toEqual([]);
        expect(answers).toHaveLength(1);
        if (answers[0].type === "refused") {
          expect(answers[0].message).toMatch(/ .*[.?]$/s);
          expect(stored()).toBe(before);
        }
        outcomes.add(answers[0].code ?? "done");
      }

      await settle();
      const reopened = openHouse({ store: memoryStore(logs), time: house.time });
      if (!host.ended)
        expect((await reopened.resume(host.code, host.token)).view).toEqual(host.view);
      await Promise.all([house.close(), reopened.close()]);
    },
  );
  await fc.assert(property, { ...search(60), endOnFailure: true });
  expect([...outcomes]).toEqual(
    expect.arrayContaining(["done", "bad-frame", "bad-rules", "illegal-move", "not-allowed"]),
  );
  expect({}.polluted).toBeUndefined();
});
