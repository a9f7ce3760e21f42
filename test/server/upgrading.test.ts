// What the release stored opens whole, and an upgrade that is cut short loses nothing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../src/store/backup.ts";
import { describeWithPostgres } from "../support/postgres.ts";
import { parlourCommand } from "../support/server.ts";
import {
  ask,
  everyEntry,
  fill,
  migrated,
  released,
  releasedPostgres,
  releasedSqlite,
  said,
  sqliteBytes,
  storeAt,
  using,
} from "./databases.ts";
import { folder, resume, serve, until } from "./support.ts";

const shown = JSON.parse(readFileSync(released("shown.json"), "utf8"));
const versionOf = async (location) =>
  (await ask(location, "select number from parlour_migrations")).length;

function everyDatabase(ofTheRelease, empty) {
  test("the release's rooms open entry for entry, and take more", async () => {
    const location = await ofTheRelease();
    const before = await everyEntry(location);
    expect(new Set(before.map(({ room }) => room)).size).toBe(3);
    const store = await storeAt(location);
    expect(await everyEntry(location)).toEqual(before);
    for (const { code } of shown) {
      const log = before.filter(({ room }) => room === code).map(({ entry }) => JSON.parse(entry));
      expect(await store.read(code, 0)).toEqual(log);
      const deal = log.findLast(({ facts }) => facts.some(({ type }) => type === "dealt"));
      expect((await store.lastMatch(code)).playedAt).toBe(deal?.at ?? null);
    }
    await store.close();

    const server = await serve({ ...location, args: ["--keep-days", "forever"] });
    for (const { code, token, view } of shown) {
      const member = await resume(server, { code, token });
      expect(member.view?.result).toEqual(view?.result);
      await member.say("table", "Still here");
    }
    const after = await everyEntry(location);
    expect(after).toEqual(expect.arrayContaining(before));
    expect(after.length).toBeGreaterThan(before.length);
  });

  test("a backup migrates nothing, and is as the release wrote it", async () => {
    const location = await ofTheRelease();
    const file = join(folder(), "rooms.backup");
    await using(location, "backup", (db) => backUp(db, file));
    expect(await versionOf(location)).toBe(1);
    const read = (path) => readFileSync(path, "utf8").replaceAll(/"heldUntil":\d+/g, "");
    expect(read(file)).toBe(read(released("rooms.backup")));
  });

  test("the release's backup is restored entry for entry", async () => {
    const location = await empty();
    await using(location, "restore", (db) => restore(db, released("rooms.backup")));
    expect(await everyEntry(location)).toEqual(await everyEntry(await ofTheRelease()));
  });

  test("a migration that fails at its last statement changes nothing", async () => {
    const location = await ofTheRelease();
    const before = await everyEntry(location);
    await ask(location, "create table games (in_the_way integer)");
    await expect(migrated(location)).rejects.toThrow("already exists");
    expect(await versionOf(location)).toBe(1);
    expect(await everyEntry(location)).toEqual(before);
    await ask(location, "drop table games");
    expect(await everyEntry(await migrated(location))).toEqual(before);
  });
}

describe("SQLite", () => {
  everyDatabase(releasedSqlite, () => ({ data: folder() }));

  test("a server that is killed as it migrates loses nothing, and the space comes back", async () => {
    const location = releasedSqlite();
    await fill(location, "DEALS", said(), 10_000, said("x".repeat(1200)));
    await ask(location, "pragma wal_checkpoint(truncate)");
    const before = await everyEntry(location);
    const own = before.reduce((sum, { entry }) => sum + entry.length, 0);
    expect(sqliteBytes(location) / own).toBeGreaterThan(3);

    const [node, ...parlour] = parlourCommand();
    const flags = ["--host", "127.0.0.1", "--port", "0", "--keep-days", "forever"];
    const child = spawn(node, [...parlour, "serve", ...flags, "--data", location.data]);
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = once(child, "exit");
    const log = join(location.data, "parlour.db-wal");
    // On a busy machine the moment may be missed, and what follows must hold all the same.
    const isLate = () => child.stdout.readableLength > 0;
    await until(() => statSync(log, { throwIfNoEntry: false })?.size > 2_000_000 || isLate());
    child.kill("SIGKILL");
    await ended;

    expect(await everyEntry(await migrated(location))).toEqual(before);
    expect(sqliteBytes(location) / own).toBeLessThan(1.5);
  });
});

describeWithPostgres("PostgreSQL", (postgres) =>
  everyDatabase(
    () => releasedPostgres(postgres),
    async () => ({ database: await postgres.newDatabase() }),
  ),
);
