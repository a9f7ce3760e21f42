// Databases for the store's tests: the release's, and ones filled without playing.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { onTestFinished } from "vitest";
import { root } from "../../scripts/stamps.js";
import { openDatabase, openStore } from "../../src/store/index.ts";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { query } from "../support/postgres.ts";
import { folder } from "./support.ts";

export const released = (name) => join(root, "test/fixtures/releases/0.1.0", name);

export function releasedSqlite() {
  const data = folder();
  copyFileSync(released("parlour.db"), join(data, "parlour.db"));
  return { data };
}

export async function releasedPostgres(postgres) {
  const database = await postgres.newDatabase();
  await query(database, readFileSync(released("postgres.sql"), "utf8"));
  return { database };
}

/** A store that the test may close, or leave to be closed. */
export async function storeAt(location) {
  const store = await openStore(location);
  let closing: Promise<void>;
  const close = () => (closing ??= store.close());
  onTestFinished(close);
  return { ...store, close };
}

export async function using(location, purpose, work) {
  const { db, close } = await openDatabase(location, purpose);
  try {
    return await work(db);
  } finally {
    await close();
  }
}

/** Runs a statement beside any server, and migrates nothing. */
export const ask = (location, text) =>
  using(location, "backup", async (db) => (await sql.raw(text).execute(db)).rows);

export const everyEntry = (location) =>
  ask(location, "select room, position, entry from entries order by room, position");

export const said = (text = "") => ({ at: 0, facts: [{ type: "said", text }] });

/** Makes a room of one entry, and then so many copies of another. */
export async function fill(location, code, first, count, rest = said()) {
  await ask(location, `insert into rooms values ('${code}', ${Date.now()}, null)`);
  await ask(location, `insert into entries values ('${code}', 0, '${JSON.stringify(first)}')`);
  await ask(
    location,
    `with recursive up (n) as (select 1 union all select n + 1 from up where n < ${count})
     insert into entries select '${code}', n, '${JSON.stringify(rest)}' from up`,
  );
}

export async function migrated(location) {
  await using(location, "restore", () => {});
  return location;
}

/** As large as the file is once the write-ahead log has been emptied into it. */
export function sqliteBytes({ data }) {
  const sqlite = connectSqlite(join(data, "parlour.db"));
  const [{ page_count, page_size }] = sqlite
    .prepare("select * from pragma_page_count, pragma_page_size")
    .all();
  sqlite.close();
  return page_count * page_size;
}
