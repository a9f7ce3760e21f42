// The shared database: any number of servers, with the primary key to pick one winner among them.
import pg from "pg";
import { cannotOpen, type Database, type Purpose, type Row } from "./database.ts";
import { whereIs } from "./postgres-address.ts";
import { postgresPeers } from "./postgres-peers.ts";
import { BULK, connectionsFor, SERVING } from "./postgres-pool.ts";
import { reach } from "./postgres-reach.ts";
import { checkVersion, migrate } from "./schema.ts";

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
  const config = await prepare(url, purpose).catch((error) => {
    throw cannotOpen(`the database${whereIs(url)}`, error);
  });
  const connections = connectionsFor(purpose === "serve" ? SERVING : BULK, config);
  return {
    db: connections.db,
    insert: (rows) => insert(connections.pool, rows),
    leavesDoubt,
    peers: postgresPeers(config, connections),
    close: connections.close,
  };
}

/** Reaches the database and brings it up to date, free of the time limits of serving. */
async function prepare(url: string, purpose: Purpose): Promise<pg.ClientConfig> {
  const config = await reach(url);
  const { db, close } = connectionsFor(BULK, config);
  try {
    await (purpose === "backup" ? checkVersion(db) : migrate(db, "postgres"));
    return config;
  } finally {
    await close();
  }
}

/** A plain error is the database's word that nothing was stored. A broken connection is not. */
function leavesDoubt(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError)) return true;
  return /^(08|57P)/.test(error.code ?? "") || error.severity === "PANIC";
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
