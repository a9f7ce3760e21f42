// The shared database: any number of servers, with the primary key to pick one winner among them.
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { cannotOpen, type Database, type Purpose, type Row } from "./database.ts";
import { postgresPeers } from "./postgres-peers.ts";
import { checkVersion, migrate, type Tables } from "./schema.ts";

/** In the order of the key, so that two servers' batches cannot deadlock. */
const INSERT = `
  with batch as (
    select * from unnest($1::text[], $2::integer[], $3::text[]) as batch (room, position, entry)
  ), opened as (
    insert into rooms (code, stored_at) select room, $4 from batch where position = 0
    on conflict do nothing
  )
  insert into entries (room, position, entry)
  select * from batch
  where position = 0 or (
    select true from entries where room = batch.room and position = batch.position - 1)
  order by room, position
  on conflict do nothing
  returning room, position, entry`;

export async function openPostgres(url: string, purpose: Purpose): Promise<Database> {
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: "parlour",
    // Whatever the database's own default, a move that it calls stored must outlive a crash.
    options: "-c synchronous_commit=on",
    connectionTimeoutMillis: 5000,
    query_timeout: purpose === "serve" ? 15_000 : undefined,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({ ...config, max: 8 });
  // A lost connection fails its next query. Unheard, its error would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await checkEncoding(pool);
    await (purpose === "backup" ? checkVersion(db) : migrate(db, "postgres"));
  } catch (error) {
    await pool.end();
    throw cannotOpen(`the database${whereIs(url)}`, error);
  }
  const peers = postgresPeers(config, pool);
  return {
    db,
    insert: (rows) => insert(pool, rows),
    leavesDoubt,
    peers,
    async close() {
      await peers.close();
      await pool.end();
    },
  };
}

/** A plain error is the database's word that nothing was stored. A broken connection is not. */
function leavesDoubt(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError)) return true;
  return /^(08|57P)/.test(error.code ?? "") || error.severity === "PANIC";
}

async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>("show server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
  }
}

async function insert(pool: pg.Pool, rows: readonly Row[]): Promise<boolean[]> {
  const values = [
    rows.map((row) => row.room),
    rows.map((row) => row.position),
    rows.map((row) => row.entry),
    Date.now(),
  ];
  const stored = await pool.query<Row>({ name: "insert", text: INSERT, values });
  const keyOf = ({ room, position, entry }: Row): string => `${room}/${position}/${entry}`;
  const unclaimed = new Set(stored.rows.map(keyOf));
  return rows.map((row) => unclaimed.delete(keyOf(row)));
}

/** Never the whole address, which may hold a password. */
function whereIs(url: string): string {
  if (!URL.canParse(url)) return "";
  const { host, pathname } = new URL(url);
  return ` at ${host}${pathname}`;
}
