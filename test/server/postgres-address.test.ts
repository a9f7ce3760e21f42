// What an address and the PG variables say about TLS and settings, as psql would read them.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { openDatabase } from "../../src/store/index.ts";
import { describeWithPostgres, query } from "../support/postgres.ts";
import { runParlour, temporaryFolder } from "../support/server.ts";
import { expectMistake, folder, health, serve } from "./support.ts";

afterEach(() => void vi.unstubAllEnvs());

/** The value of an expression on a server's connection. */
async function ask(database, expression) {
  const { db, close } = await openDatabase({ database }, "serve");
  try {
    return (await sql.raw(`select (${expression}) as value`).execute(db)).rows[0].value;
  } finally {
    await close();
  }
}

const usesTls = (url) => ask(url, "select ssl from pg_stat_ssl where pid = pg_backend_pid()");

describeWithPostgres("PostgreSQL with a self-signed certificate", (postgres) => {
  let files: string;
  let database: string;
  const address = (settings) => `${database}?${settings.replace("FILES", files)}`;

  beforeAll(async () => {
    files = temporaryFolder();
    for (const name of ["own", "other"]) {
      const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1
        -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
      execFileSync("openssl", request.split(/\s+/), { cwd: files, stdio: "ignore" });
    }
    database = await postgres.newDatabase();
    await query(database, "create role careful superuser login password 'hunter2'");
    await postgres.restartWith({
      "server.crt": readFileSync(join(files, "own.crt"), "utf8"),
      "server.key": readFileSync(join(files, "own.key"), "utf8"),
      "postgresql.auto.conf": "ssl = on",
      "pg_hba.conf": "host all parlour 127.0.0.1/32 trust\nhostssl all careful 127.0.0.1/32 md5",
    });
    return () => rmSync(files, { recursive: true });
  });

  test.each([
    ["", false],
    ["sslmode=disable", false],
    ["sslmode=allow", false],
    ["sslmode=allow&user=careful&password=hunter2", true],
    ["sslmode=prefer", true],
    ["sslmode=require", true],
    ["sslmode=no-verify", true],
    ["sslmode=require&uselibpqcompat=true", true],
    ["sslmode=require&sslrootcert=FILES/own.crt&options=-c work_mem=5MB", true],
    ["sslmode=verify-ca&sslrootcert=FILES/own.crt", true],
    ["sslmode=verify-full&sslrootcert=FILES/own.crt&host=localhost", true],
  ])("is reached with ?%s", async (settings, isTls) => {
    expect(await usesTls(address(settings))).toBe(isTls);
  });

  test.each([
    ["sslmode=verify-full", "certificate was refused (self-signed"],
    ["sslmode=verify-ca", "certificate was refused (self-signed"],
    ["ssl=true", "certificate was refused (self-signed"],
    ["sslmode=require&sslrootcert=system", "certificate was refused (self-signed"],
    ["sslmode=require&sslrootcert=FILES/other.crt", "certificate was refused"],
    ["sslmode=verify-ca&sslrootcert=FILES/other.crt", "certificate was refused"],
    ["sslmode=verify-full&sslrootcert=FILES/own.crt", "certificate was refused (Hostname/IP"],
    ["sslmode=verify-full&sslrootcert=FILES/none.crt", "no such file"],
    ["sslmode=requir", "sslmode must be"],
  ])("is refused with ?%s", async (settings, why) => {
    await expect(usesTls(address(settings))).rejects.toThrow(why);
  });

  test("takes from the variables what the address leaves out", async () => {
    vi.stubEnv("PGSSLMODE", "require");
    expect(await usesTls(database)).toBe(true);
    expect(await usesTls(address("sslmode=disable"))).toBe(false);
    vi.stubEnv("PGSSLMODE", "verify-ca");
    await expect(usesTls(database)).rejects.toThrow("certificate was refused");
    vi.stubEnv("PGSSLROOTCERT", join(files, "own.crt"));
    expect(await usesTls(database)).toBe(true);
  });

  test("serves with no warning from pg, and a refusal is one line", async () => {
    const PGPASSFILE = join(folder(), "passwords");
    writeFileSync(PGPASSFILE, "*:*:*:careful:hunter2\n", { mode: 0o600 });
    const server = await serve({
      database: address("sslmode=require&user=careful"),
      env: { PGPASSFILE },
    });
    expect(await health(server)).toBe(200);
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(server.output()).not.toMatch(/warning/i);
    const run = await runParlour(["serve", "--database", address("sslmode=verify-full")]);
    expectMistake(run, "Set sslrootcert");
  });
});

describeWithPostgres("PostgreSQL without TLS", (postgres) => {
  test("will do for prefer, but not for require", async () => {
    const database = await postgres.newDatabase();
    expect(await usesTls(`${database}?sslmode=prefer`)).toBe(false);
    await expect(usesTls(`${database}?sslmode=require`)).rejects.toThrow("does not support SSL");
  });

  test.each([
    ["off", "-c lock_timeout=7s", "7s on"],
    ["on", "-c lock_timeout=7s -c synchronous_commit=local", "7s on"],
    ["off", "-c lock_timeout=7s -c synchronous_commit=remote_apply", "7s remote_apply"],
    ["remote_apply", "", "10s remote_apply"],
  ])("with synchronous_commit %s, keeps the options '%s'", async (byDefault, options, expected) => {
    const database = await postgres.newDatabase();
    const name = new URL(database).pathname.slice(1);
    await query(database, `alter database ${name} set synchronous_commit = ${byDefault}`);
    const both = "current_setting('lock_timeout') || ' ' || current_setting('synchronous_commit')";
    expect(await ask(`${database}?options=${encodeURIComponent(options)}`, both)).toBe(expected);
    vi.stubEnv("PGOPTIONS", options);
    expect(await ask(database, both)).toBe(expected);
  });
});
