// A PostgreSQL of the test's own, from the system's programs, on a free loopback port.
import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, vi } from "vitest";
import { describeWith } from "./needs.ts";
import { temporaryFolder } from "./server.ts";

const DEBIAN = "/usr/lib/postgresql";
const programs = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((major) => join(DEBIAN, major, "bin")),
].find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));

/** A suite with one PostgreSQL, in which each test can have a database to itself. */
export function describeWithPostgres(title: string, body: (postgres: Postgres) => void) {
  describeWith("PostgreSQL", programs !== undefined, title, () => {
    const postgres = new Postgres();
    beforeAll(() => postgres.create());
    afterAll(() => postgres.destroy());
    body(postgres);
  });
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  client.on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** PostgreSQL and PgBouncer refuse to run as root. Gives them a path, and says whom to run as. */
export function handOver(path: string) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  chownSync(path, uid, gid);
  return { uid, gid };
}

class Postgres {
  port = 0;
  #folder = "";
  #owner = {};
  #databases = 0;
  #process: ChildProcess | undefined;
  readonly #abandon = () => this.#process?.kill("SIGQUIT");

  async create() {
    this.#folder = temporaryFolder();
    this.#owner = handOver(this.#folder);
    const flags = [
      "-D",
      ".",
      "-U",
      "parlour",
      "-A",
      "trust",
      "-E",
      "UTF8",
      "--locale=C",
      "--no-sync",
    ];
    await promisify(execFile)(join(programs, "initdb"), flags, {
      cwd: this.#folder,
      ...this.#owner,
    });
    this.port = await freePort();
    process.on("exit", this.#abandon);
    await this.start();
  }

  async start() {
    const flags = ["-D", ".", "-h", "127.0.0.1", "-p", String(this.port), "-k", ""];
    const options = { cwd: this.#folder, stdio: "ignore", ...this.#owner };
    this.#process = spawn(join(programs, "postgres"), flags, options);
    await vi.waitFor(() => query(this.#url("postgres"), "select 1"), { timeout: 60_000 });
  }

  /** Every process quits where it stands, and the next start must recover from the log. */
  async crash() {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill("SIGQUIT")) await once(child, "exit");
  }

  /** Starts again with these files in its folder, such as `pg_hba.conf`. */
  async restartWith(files: Record<string, string>) {
    await this.crash();
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(this.#folder, name), text, { mode: 0o600 });
      handOver(join(this.#folder, name));
    }
    await this.start();
  }

  /** The address of a new, empty database. */
  async newDatabase(options = ""): Promise<string> {
    const name = `test_${this.#databases++}`;
    await query(this.#url("postgres"), `create database ${name} ${options}`);
    return this.#url(name);
  }

  async destroy() {
    await this.crash();
    process.off("exit", this.#abandon);
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #url(name: string): string {
    return `postgres://parlour@127.0.0.1:${this.port}/${name}`;
  }
}
