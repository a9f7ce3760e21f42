// No work of the store grows with the length of a log.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { range } from "../../src/engine/plain.ts";
import { backUp, restore } from "../../src/store/backup.ts";
import { describeWith } from "../support/needs.ts";
import { describeWithPostgres, query } from "../support/postgres.ts";
import { ask, everyEntry, fill, migrated, said, storeAt, using } from "./databases.ts";
import { folder, until } from "./support.ts";

const rules = { game: "mafia" };
const opened = (kept) => ({ at: 0, facts: [{ type: "opened", rules, settings: { kept } }] });
const soon = () => Date.now() + 60_000;
const filed = (numbers, text = "game") => numbers.map((n) => ({ number: n, text: `${text} ${n}` }));

async function countOf(location, table) {
  const [{ count }] = await ask(location, `select count(*) as count from ${table}`);
  return Number(count);
}

/** All that is asked about a room which is not in memory. */
async function lookInto(store) {
  expect(await store.lastMatch("LONG")).toEqual({ rules, playedAt: null });
  expect(await store.latestKept(5)).toHaveLength(1);
  expect(await store.deleteUnusedSince(soon(), 0)).toBe(0);
  expect(await store.read("LONG", 20_000, 20_500)).toHaveLength(500);
}

function everyDatabase(fresh) {
  async function withRoom(length, rest?, first = opened(false)) {
    const location = await migrated(await fresh());
    await fill(location, "LONG", first, length - 1, rest);
    return location;
  }

  test("keeps one snapshot a room, and its games by number", async () => {
    const { snapshots } = await storeAt(await withRoom(2));
    expect(await snapshots.load("LONG")).toBeNull();
    await snapshots.save("LONG", "first", filed(range(700)));
    const large = JSON.stringify(range(200_000).map((n) => `\0狼${n}`));
    await snapshots.save("LONG", large, filed([699, 700], "again"));
    expect((await snapshots.load("LONG")) === large).toBe(true);
    expect(await snapshots.games("LONG", Infinity, 3)).toEqual([
      "again 700",
      "again 699",
      "game 698",
    ]);
    expect(await snapshots.games("LONG", 2, 9)).toEqual(["game 1", "game 0"]);
  });

  test("a save that fails changes nothing, and is not taken for a failed move", async () => {
    const location = await withRoom(2);
    const store = await storeAt(location);
    await store.snapshots.save("LONG", "first", []);
    await expect(store.snapshots.save("LONG", "second", filed([null]))).rejects.toThrow();
    expect(store.isHealthy()).toBe(true);
    expect(await store.snapshots.load("LONG")).toBe("first");
    expect(await store.append("LONG", 2, said())).toBe(true);
    await ask(location, "update snapshots set snapshot = 'damaged'");
    expect(await store.snapshots.load("LONG")).toBeNull();
  });

  test("does not take a gap at the end of a page for the end of the log", async () => {
    const location = await withRoom(30);
    await ask(location, "delete from entries where position between 8 and 20");
    const store = await storeAt(location);
    expect(await store.read("LONG", 0, 8)).toHaveLength(8);
    await expect(store.read("LONG", 0, 10)).rejects.toThrow("missing");
    await expect(store.read("LONG", 8, 10)).rejects.toThrow("missing");
    expect(await store.read("LONG", 25, 35)).toHaveLength(5);
  });

  test("deletes a long room in pieces, and never shows what is left of it", async () => {
    const location = await withRoom(2000);
    const store = await storeAt(location);
    await store.snapshots.save("LONG", "snapshot", filed(range(600)));
    // Stopped after a piece or two, as a server might be.
    let looks = 0;
    const stop = {
      get aborted() {
        return ++looks > 3;
      },
    };
    expect(await store.deleteUnusedSince(soon(), 0, stop)).toBe(0);
    expect(await countOf(location, "entries")).toBeGreaterThan(0);

    expect(await store.lastMatch("LONG")).toBeNull();
    expect(await store.read("LONG", 0, 250)).toEqual([]);
    await expect(store.read("LONG", 250, 500)).rejects.toThrow("deleted");
    expect(await store.snapshots.load("LONG")).toBeNull();
    expect(await store.snapshots.games("LONG", 9, 9)).toEqual([]);
    for (const position of [0, 2000])
      expect(await store.append("LONG", position, said())).toBe(false);
    const file = join(folder(), "rooms.backup");
    expect(await using(location, "backup", (db) => backUp(db, file))).toBe(0);

    // Whatever its age, it is now past saving.
    expect(await store.deleteUnusedSince(-Infinity, -Infinity)).toBe(1);
    await store.snapshots.save("LONG", "late", filed([1]));
    for (const table of ["rooms", "entries", "snapshots", "games"]) {
      expect(await countOf(location, table)).toBe(0);
    }
    expect(await store.append("LONG", 0, said())).toBe(true);
  });

  test("backs up a long room over several lines, none of which can go missing", async () => {
    const location = await withRoom(600, said(`狼\u2028${"x".repeat(10_000)}`));
    await fill(location, "SHORT", opened(false), 3);
    await ask(location, "delete from entries where position between 200 and 260");
    const file = join(folder(), "rooms.backup");
    await using(location, "backup", (db) => backUp(db, file));
    const lines = readFileSync(file, "utf8").split("\n");
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(2_100_000);

    const copy = await fresh();
    writeFileSync(`${file}2`, lines.toSpliced(2, 1).join("\n"));
    await expect(using(copy, "restore", (db) => restore(db, `${file}2`))).rejects.toThrow(
      "damaged",
    );
    expect(await using(copy, "restore", (db) => restore(db, file))).toBe(2);
    expect(await everyEntry(copy)).toEqual(await everyEntry(location));
  });

  test("leaves out of a backup a room that is deleted while it is read", async () => {
    const location = await withRoom(600, said("x".repeat(10_000)));
    await fill(location, "SHORT", opened(true), 3);
    const store = await storeAt(location);
    const sweep = vi.fn(() => store.deleteUnusedSince(soon(), 0));
    const meddler = {
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        if (result.rows[0]?.position === 250) await sweep();
        return result;
      },
    };
    const file = join(folder(), "rooms.backup");
    await using(location, "backup", (db) => backUp(db.withPlugin(meddler), file));
    expect(sweep).toHaveResolvedWith(1);
    const copy = await fresh();
    expect(await using(copy, "restore", (db) => restore(db, file))).toBe(1);
    expect(await everyEntry(copy)).toEqual(await everyEntry(location));
  });

  return withRoom;
}

describe("SQLite", () => {
  const withRoom = everyDatabase(() => ({ data: folder() }));

  describeWith("/proc/self/io", existsSync("/proc/self/io"), "the bytes read", () => {
    const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync("/proc/self/io", "utf8"))[1]);

    test("are few, to look into a log of 8 MB", async () => {
      const store = await storeAt(await withRoom(50_000, said("x".repeat(100)), opened(true)));
      const before = bytesRead();
      await lookInto(store);
      expect(bytesRead() - before).toBeLessThan(500_000);
    });
  });
});

describeWithPostgres("PostgreSQL", (postgres) => {
  const withRoom = everyDatabase(async () => ({ database: await postgres.newDatabase() }));

  /** A session adds its counts as it ends. */
  async function rowsRead({ database }) {
    const others = `select 1 from pg_stat_activity
      where datname = current_database() and pid != pg_backend_pid()`;
    await until(async () => (await query(database, others)).length === 0);
    const [{ count }] = await query(
      database,
      "select seq_tup_read + idx_tup_fetch as count from pg_stat_user_tables where relname = 'entries'",
    );
    return Number(count);
  }

  test.each(["analyze", "select 1"])("reads few rows of a long log, after %s", async (text) => {
    const location = await withRoom(50_000, said(), opened(true));
    await query(location.database, text);
    const before = await rowsRead(location);
    const store = await storeAt(location);
    await lookInto(store);
    await store.close();
    const read = (await rowsRead(location)) - before;
    expect(read).toBeGreaterThanOrEqual(500);
    expect(read).toBeLessThan(600);
  });
});
