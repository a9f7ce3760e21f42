// The tables, the same in SQLite and PostgreSQL. Times are milliseconds since 1970.
import { type Kysely, sql } from "kysely";

export interface Tables {
  parlour_migrations: { number: number };
  rooms: { code: string; stored_at: number; held_until: number | null };
  /** An entry is JSON kept as text, since PostgreSQL's own JSON refuses some of what users type. */
  entries: { room: string; position: number; entry: string };
  servers: { id: string; beat_at: number; session: number | null; ballast: string };
  leases: { room: string; server: string; members: string };
  /** This and the next are kept deflated, in base 64. */
  snapshots: { room: string; snapshot: string };
  games: { room: string; number: number; game: string };
}

export type Sql = Kysely<Tables>;
type Dialect = "sqlite" | "postgres";

/** The facts that can be found in a log without reading it through. */
export type IndexedFact = "dealt" | "rules-set" | "settings-set";

/** The condition of a fact's index, which a query must repeat to the letter. It cannot change. */
export function mentions(type: IndexedFact): string {
  return `entry like '%"type":"${type}"%'`;
}

/**
 * Without one, an entry of over 1 kB takes a page to itself, and each room's writes split pages of
 * their own. With one, all rooms' entries are packed at the table's end.
 */
const GIVE_ENTRIES_A_ROWID = [
  "alter table entries rename to old_entries",
  `create table entries (
    room text not null references rooms on delete cascade,
    position integer not null,
    entry text not null,
    primary key (room, position))`,
  "insert into entries select room, position, entry from old_entries",
  "drop table old_entries",
  // Asks for a vacuum, which cannot be part of a transaction.
  "pragma user_version = 1",
];

/** Numbered from 1. One that has been released is never changed: add another. */
const MIGRATIONS: readonly ((dialect: Dialect) => readonly string[])[] = [
  (dialect) => [
    `create table rooms (
      code text primary key,
      stored_at double precision not null,
      held_until double precision)`,
    `create table entries (
      room text not null references rooms on delete cascade,
      position integer not null,
      entry text not null,
      primary key (room, position)) ${dialect === "sqlite" ? "without rowid" : ""}`,
    `create table servers (
      id text primary key,
      beat_at double precision not null,
      session integer,
      ballast text not null)`,
    `create table leases (
      room text not null,
      server text not null references servers on delete cascade,
      members text not null,
      primary key (room, server))`,
  ],
  (dialect) => [
    ...(dialect === "sqlite" ? GIVE_ENTRIES_A_ROWID : []),
    `create index deals on entries (room, position) where ${mentions("dealt")}`,
    `create index rules_set on entries (room, position) where ${mentions("rules-set")}`,
    `create index settings_set on entries (room, position) where ${mentions("settings-set")}`,
    `create table snapshots (
      room text primary key references rooms on delete cascade,
      snapshot text not null)`,
    `create table games (
      room text not null references rooms on delete cascade,
      number integer not null,
      game text not null,
      primary key (room, number))`,
  ],
];

const LEDGER = "create table if not exists parlour_migrations (number integer primary key)";
/** Any number will do that other programs are unlikely to lock. */
const MIGRATION_LOCK = 40_404_040;

/** Brings a database up to date, wholly or not at all. */
export async function migrate(db: Sql, dialect: Dialect): Promise<void> {
  await db.transaction().execute(async (tx) => {
    // Servers that start together take turns.
    if (dialect === "postgres") {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
    }
    await sql.raw(LEDGER).execute(tx);
    const done = await checkVersion(tx);
    for (const [index, statements] of MIGRATIONS.entries()) {
      if (index < done) continue;
      for (const statement of statements(dialect)) await sql.raw(statement).execute(tx);
      await sql`insert into parlour_migrations values (${index + 1})`.execute(tx);
    }
  });
}

/** The number of the last migration made. Throws if it is one that this version lacks. */
export async function checkVersion(db: Sql): Promise<number> {
  const rows = await db.selectFrom("parlour_migrations").select("number").execute();
  const found = Math.max(0, ...rows.map((row) => row.number));
  if (found <= MIGRATIONS.length) return found;
  throw new Error(
    `it was written by a later version of Parlour (its format is ${found}, and this version ` +
      `reads up to ${MIGRATIONS.length}). Update Parlour`,
  );
}
