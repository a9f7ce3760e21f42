// A connection that stays open and says nothing, as when a firewall forgets it.
import { join as joinPath } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase, openStore } from "../../src/store/index.ts";
import { describeWithPostgres, query } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import { keepPlaying } from "./play.ts";
import { relayTo } from "./relay.ts";
import { create, folder, health, join, NO_LIMITS, serve, until } from "./support.ts";

/** The last message of a query, without which the database holds its transaction open. */
const SYNC_BYTES = 5;
const withoutSync = (bytes) => bytes.subarray(0, -SYNC_BYTES);
/** The name of the prepared statement that writes moves. */
const INSERT = "\0insert\0";
const entry = (text) => ({ at: 0, facts: [{ type: "said", text }] });

describeWithPostgres("a silent connection to PostgreSQL", (postgres) => {
  async function relayed() {
    const database = await postgres.newDatabase();
    return { database, relay: await relayTo(database) };
  }

  async function open(database) {
    const store = await openStore({ database });
    onTestFinished(store.close);
    return store;
  }

  /** The server has hung up, and has ended the session too, which the relay would never do. */
  const isGone = ({ near, far }) => (near.readableEnded || near.destroyed) && far.destroyed;

  test("is replaced, whatever it was doing, and no move is lost or doubled", async () => {
    const { relay } = await relayed();
    const server = await serve({ database: relay.url, ...NO_LIMITS });
    const play = await keepPlaying([server], 1);
    const faults = [
      async () => [await relay.silenceAt('update "servers"')],
      async () => [await relay.silenceAt("pg_notify")],
      async () => [await relay.silenceAt(INSERT, "answers")],
      async () => [await relay.silenceAt(INSERT, "both", withoutSync)],
      async () => relay.silence(),
    ];
    for (const fault of faults) {
      const links = await fault();
      await until(() => links.every(isGone));
      await until(async () => (await health(server)) === 200);
      await play.moves(5);
    }
    await play.finish();
    expect(server.output()).toContain("went silent");
    expect(server.output()).not.toContain("Warning");
  });

  test("that listens is replaced, even while it still hears", async () => {
    const { database, relay } = await relayed();
    const [near, far] = await Promise.all([open(relay.url), open(database)]);
    const [link] = relay.silence("queries", ({ listens }) => listens);
    let position = 0;
    await until(async () => (await far.append("A", position++, entry(""))) && isGone(link));
    await until(near.isHealthy);
    const heard = [];
    near.subscribe((code) => heard.push(code));
    await far.append("B", 0, entry(""));
    await until(() => heard.includes("B"));
  });

  test("in a transaction gives up its locks", async () => {
    const { database, relay } = await relayed();
    const [near, far] = await Promise.all([open(relay.url), open(database)]);
    await near.append("A", 0, entry(""));
    const silenced = relay.silenceAt("commit\0");
    const failed = expect(near.snapshots.save("A", "lost", [])).rejects.toThrow();
    await silenced;
    await far.snapshots.save("A", "saved", []);
    await failed;
    expect(await near.snapshots.load("A")).toBe("saved");
  });

  test("that broke on the server's side alone gives up its locks", async () => {
    const { database, relay } = await relayed();
    const store = await open(relay.url);
    await store.append("A", 0, entry(""));
    const silenced = relay.silenceAt(INSERT, "both", withoutSync);
    const failed = expect(store.append("A", 1, entry("held"))).rejects.toThrow();
    const { near, far } = await silenced;
    const holding = `select 1 from pg_stat_activity
      where client_port = ${far.localPort} and backend_xid is not null`;
    await until(async () => far.destroyed || (await query(database, holding)).length > 0);
    near.destroy();
    await failed;
    expect(await store.read("A", 1)).toEqual([entry("held")]);
  });

  test("does not keep a server from stopping cleanly", async () => {
    const { database, relay } = await relayed();
    const server = await serve({ database: relay.url });
    const host = await create(server);
    await join(server, host.code, "Ann");
    relay.silence("both", ({ listens }) => listens);
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(await query(database, "select * from servers")).toEqual([]);
  });

  test("does not keep a backup from ending", async () => {
    const { database, relay } = await relayed();
    await (await open(database)).append("A", 0, entry(""));
    void relay.silenceAt("X\0\0\0\x04");
    const run = await runParlour(["backup", joinPath(folder(), "b"), "--database", relay.url]);
    expect(run).toMatchObject({ status: 0, stderr: "" });
  });

  test("ends a migration after two minutes, if the database cannot be asked about it", async () => {
    const { database, relay } = await relayed();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const silenced = relay.silenceAt("create table rooms");
    const failed = expect(openStore({ database: relay.url })).rejects.toThrow("Cannot use");
    const { far } = await silenced;
    relay.refuseNew();
    await vi.advanceTimersByTimeAsync(121_000);
    await failed;
    far.destroy();
    expect(await (await open(database)).append("A", 0, entry(""))).toBeTruthy();
  });

  test("is told from slow work, which no time limit cuts short", async () => {
    const database = await postgres.newDatabase();
    const store = await open(database);
    await store.append("A", 0, entry(""));
    const serving = await openDatabase({ database }, "serve");
    onTestFinished(serving.close);
    const file = joinPath(folder(), "rooms.backup");
    const impatient = `${database}?options=-c statement_timeout=2s -c lock_timeout=2s`;
    const restoring = await openDatabase({ database: impatient }, "restore");
    onTestFinished(restoring.close);

    // Waiting for a lock, or asleep, stands in for copying a large table.
    const holder = new pg.Client(database);
    await holder.connect();
    await holder.query("begin; lock table parlour_migrations");
    const slow = Promise.all([
      open(impatient),
      runParlour(["backup", file, "--database", impatient]),
      ...[serving, restoring].map(({ db }) => sql`select pg_sleep(16)`.execute(db)),
    ]);
    // Meanwhile, a migration that does go silent says so, and does not wait for ever.
    const other = await relayed();
    void other.relay.silenceAt("create table rooms");
    await expect(openStore({ database: other.relay.url })).rejects.toThrow("Cannot use");
    await open(other.database);
    await holder.query("select pg_sleep(5); commit");
    await holder.end();

    const [migrated, backup] = await slow;
    expect(await migrated.read("A", 0)).toHaveLength(1);
    expect(backup).toMatchObject({ status: 0, stderr: "" });
  });
});
