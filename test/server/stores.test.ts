// One suite for every store.
import { describe, expect, onTestFinished, test } from "vitest";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { openStore } from "../../src/store/index.ts";
import { describeWithPostgres } from "../support/postgres.ts";
import { folder, until } from "./support.ts";

const entry = (at, text = "") => ({ at, facts: [{ type: "said", text }] });

async function open(location, watcher?) {
  const store = await openStore(location, watcher);
  let closing: Promise<void>;
  const close = () => (closing ??= store.close());
  onTestFinished(close);
  return { ...store, close };
}

function everyStore(fresh) {
  test("reads back what was appended, from any position, room by room", async () => {
    const store = await fresh();
    for (const at of [0, 1, 2]) expect(await store.append("A", at, entry(at))).toBe(true);
    await store.append("B", 0, entry(9));
    expect(await store.read("A", 0)).toEqual([entry(0), entry(1), entry(2)]);
    expect(await store.read("A", 2)).toEqual([entry(2)]);
    expect(await store.read("A", 1, 2)).toEqual([entry(1)]);
    expect(await store.read("A", 3)).toEqual([]);
    expect(await store.read("C", 0)).toEqual([]);
  });

  test("takes only the next position", async () => {
    const store = await fresh();
    expect(await store.append("A", 1, entry(1))).toBe(false);
    await store.append("A", 0, entry(0));
    expect(await store.append("A", 0, entry(5))).toBe(false);
    expect(await store.append("A", 2, entry(5))).toBe(false);
    expect(await store.read("A", 0)).toEqual([entry(0)]);
  });

  test("of racing appends exactly one wins, and the losers spoil nobody else's", async () => {
    const store = await fresh();
    const racing = [0, 1, 2, 2].map((at) => store.append("A", 0, entry(at)));
    const bystander = store.append("B", 0, entry(7));
    const won = await Promise.all(racing);
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await store.read("A", 0)).toEqual([entry(Math.min(2, won.indexOf(true)))]);
    expect(await bystander).toBe(true);
  });

  test("keeps any text exactly", async () => {
    const store = await fresh();
    const odd = entry(0, `\0 \ud800 '"\\ {a,b} NULL 狼人 🐺 $1 ?${"x".repeat(100_000)}`);
    await store.append("A", 0, odd);
    expect(await store.read("A", 0)).toEqual([odd]);
  });

  test("knows of nobody in a room that was never open", async () => {
    expect(await (await fresh()).attendance("A")).toEqual({ elsewhere: [], heldUntil: null });
  });
}

function everyDatabase(newLocation) {
  everyStore(async () => open(await newLocation()));

  test("appends that arrive together share a commit", async () => {
    const commits = [];
    const store = await open(await newLocation(), { committed: (count) => commits.push(count) });
    await Promise.all(Array.from({ length: 200 }, (_, n) => store.append(`R${n}`, 0, entry(n))));
    expect(commits).toEqual([200]);
  });

  test("keeps its logs, and when each room was last open, for the next server", async () => {
    const location = await newLocation();
    const first = await open(location);
    await first.append("A", 0, entry(0));
    await first.attend("A", [0]);
    const before = Date.now();
    await first.close();
    const after = Date.now();
    const second = await open(location);
    expect(await second.read("A", 0)).toEqual([entry(0)]);
    const { elsewhere, heldUntil } = await second.attendance("A");
    expect(elsewhere).toEqual([]);
    expect(heldUntil).toBeGreaterThanOrEqual(before);
    expect(heldUntil).toBeLessThanOrEqual(after);
  });

  test("deletes old rooms, but not one that is open or was lately", async () => {
    const store = await open(await newLocation());
    const old = Array.from({ length: 50 }, (_, n) => `OLD${n}`);
    await Promise.all([...old, "OPEN", "LATELY"].map((code) => store.append(code, 0, entry(0))));
    await Promise.all([store.attend("OPEN", []), store.attend("LATELY", [])]);
    const cutoff = Date.now() + 1;
    await until(() => Date.now() > cutoff);
    await store.attend("LATELY", null);
    await store.append("NEW", 0, entry(0));
    expect(await store.deleteUnusedSince(cutoff, 0)).toBe(50);
    expect(await store.read("OLD7", 0)).toEqual([]);
    for (const code of ["OPEN", "LATELY", "NEW"]) expect(await store.read(code, 0)).toHaveLength(1);
    expect(await store.append("OLD7", 1, entry(1))).toBe(false);
    expect(await store.append("OLD7", 0, entry(1))).toBe(true);
  });

  test("spares a room whose latest settings keep it, until its own time", async () => {
    const store = await open(await newLocation());
    const opened = (kept?) => ({ at: 0, facts: [{ type: "opened", settings: { kept } }] });
    const set = (kept) => ({ at: 0, facts: [{ type: "settings-set", settings: { kept } }] });
    const logs = {
      FROM_THE_START: [opened(true), entry(1)],
      LATER: [opened(false), set(true), entry(1)],
      DAMAGED: [opened(true), { type: "settings-set" }],
      NO_LONGER: [opened(true), set(true), set(false)],
      RELEASED: [opened()],
      ONLY_SAID: [opened(false), entry(1, JSON.stringify(set(true)))],
    };
    for (const [code, log] of Object.entries(logs)) {
      for (const [position, each] of log.entries()) await store.append(code, position, each);
    }
    const kept = async () => (await store.latestKept(9)).map(({ code }) => code).sort();
    const soon = () => Date.now() + 60_000;
    expect(await store.deleteUnusedSince(soon(), -Infinity)).toBe(3);
    expect(await kept()).toEqual(["DAMAGED", "FROM_THE_START", "LATER"]);

    // What the last sweep learnt does not outlive a change of mind.
    const sweptAt = Date.now();
    await until(() => Date.now() > sweptAt);
    await store.attend("LATER", []);
    await store.append("LATER", 3, set(false));
    await store.attend("LATER", null);
    expect(await store.deleteUnusedSince(soon(), 0)).toBe(1);
    expect(await kept()).toEqual(["DAMAGED", "FROM_THE_START"]);
    expect(await store.deleteUnusedSince(soon(), soon())).toBe(2);
  });
}

describe("in memory", () => everyStore(memoryStore));

describe("SQLite", () => everyDatabase(() => ({ data: folder() })));

describeWithPostgres("PostgreSQL", (postgres) => {
  const newLocation = async () => ({ database: await postgres.newDatabase() });
  everyDatabase(newLocation);

  async function pair() {
    const location = await newLocation();
    // Together, so that their migrations race.
    return Promise.all([open(location), open(location)]);
  }

  test("two servers racing for the same positions, in opposite orders, win each once", async () => {
    const [a, b] = await pair();
    const codes = Array.from({ length: 100 }, (_, n) => `R${n}`);
    for (const position of [0, 1, 2, 3]) {
      const byA = codes.map((code) => a.append(code, position, entry(1)));
      const byB = codes.toReversed().map((code) => b.append(code, position, entry(2)));
      const [wonA, wonB] = [await Promise.all(byA), await Promise.all(byB)];
      expect(wonA).toEqual(wonB.toReversed().map((won) => !won));
      expect(await b.read("R7", position)).toEqual([entry(wonA[7] ? 1 : 2)]);
    }
  });

  test("each hears of the other's appends and attendance", async () => {
    const [a, b] = await pair();
    const heard = [];
    b.subscribe((code) => heard.push(code));
    await a.append("A", 0, entry(0));
    await until(() => heard.length === 1);
    await a.attend("A", [1, 2]);
    await until(() => heard.length === 2);
    await b.attend("A", [3]);
    expect((await b.attendance("A")).elsewhere).toEqual([1, 2]);
    expect((await a.attendance("A")).elsewhere).toEqual([3]);
    await a.close();
    expect((await b.attendance("A")).elsewhere).toEqual([]);
  });
});
