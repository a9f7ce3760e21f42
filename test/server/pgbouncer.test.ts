import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join as joinPath } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/store/index.ts";
import { describeWith } from "../support/needs.ts";
import { describeWithPostgres, freePort, handOver, query } from "../support/postgres.ts";
import { runParlour } from "../support/server.ts";
import { keepPlaying } from "./play.ts";
import { relayTo } from "./relay.ts";
import { expectMistake, folder, NO_LIMITS, serve, until } from "./support.ts";

const program = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((each) => joinPath(each, "pgbouncer"))
  .find((path) => existsSync(path));

/** The address of a database through a PgBouncer that has its default settings, but for these. */
async function bounced(database: string, ...settings: string[]): Promise<string> {
  const url = new URL(database);
  const [cwd, port] = [folder(), await freePort()];
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${url.port} user=parlour`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    ...settings,
  ];
  writeFileSync(joinPath(cwd, "pgbouncer.ini"), `${lines.join("\n")}\n`);
  const child = spawn(program, ["pgbouncer.ini"], { cwd, stdio: "ignore", ...handOver(cwd) });
  onTestFinished(() => void child.kill("SIGKILL"));
  url.port = String(port);
  await vi.waitFor(() => query(url.href, "select 1"), { timeout: 60_000 });
  return url.href;
}

describeWith("PgBouncer", program !== undefined, "PgBouncer", () => {
  describeWithPostgres("in front of PostgreSQL", (postgres) => {
    test("in session mode carries two servers, and neither takes the other for dead", async () => {
      const direct = await postgres.newDatabase();
      const database = await bounced(direct, "pool_mode = session");
      const servers = await Promise.all([0, 1].map(() => serve({ database, ...NO_LIMITS })));
      await query(
        direct,
        `create table evicted (silent_ms double precision);
         create rule noted as on delete to servers do also
           insert into evicted values (extract(epoch from now()) * 1000 - old.beat_at)`,
      );
      const since = Date.now();
      const play = await keepPlaying(servers, 1);
      await play.moves(20);
      await play.finish();
      const beaten = `select 1 from servers where beat_at > ${since + 2000}`;
      await until(async () => (await query(direct, beaten)).length === 2);
      expect(await query(direct, "select * from evicted")).toEqual([]);

      await servers[1].kill();
      await until(() => play.tables[0].host.room.members.some((each) => !each.connected));
    });

    test("keeps no session for one that has gone, and ends one that is silent", async () => {
      const database = await bounced(await postgres.newDatabase());
      const relay = await relayTo(database);
      const [gone, silent, other] = [
        await openDatabase({ database }, "serve"),
        await openDatabase({ database: relay.url }, "serve"),
        await openDatabase({ database }, "serve"),
      ];
      for (const each of [silent, other]) onTestFinished(each.close);
      const listen = ({ peers }) => peers.listen(vi.fn(), vi.fn());
      const sessions = [await listen(gone), await listen(silent)];
      const alive = async () => {
        const all = await other.peers.sessions();
        return sessions.filter((session) => all.has(session));
      };
      expect(await alive()).toEqual(sessions);
      await gone.close();
      relay.silence();
      await expect(listen(silent)).rejects.toThrow("went silent");
      await until(async () => (await alive()).length === 0);
    });

    test.each([
      ["transaction", 0],
      ["transaction", 1],
      ["statement", 0],
    ])("in %s mode is refused in one line (round robin %i)", async (mode, inTurn) => {
      const settings = [`pool_mode = ${mode}`, `server_round_robin = ${inTurn}`];
      const database = await bounced(await postgres.newDatabase(), ...settings);
      // So that it has sessions to choose from.
      await Promise.all([0, 1, 2].map(() => query(database, "select pg_sleep(0.1)")));
      expectMistake(await runParlour(["serve", "--database", database]), "Use session mode");
    });
  });
});
