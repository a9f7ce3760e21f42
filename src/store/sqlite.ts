// The embedded database: one file in a data folder, and one server at a time.
import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Kysely } from "kysely";
import { cannotOpen, type Database, type Purpose, type Row } from "./database.ts";
import { checkVersion, migrate, type Tables } from "./schema.ts";
import { connectSqlite, dialectOver, type Sqlite, sqliteDriver } from "./sqlite-driver.ts";

const FILE = "parlour.db";
const LOCK_FILE = "parlour.lock";

/** The usual 4 kB would hold only two deals of some games, and leave a third of itself empty. */
const PAGE_SIZE = "pragma page_size = 8192";
/** The write-ahead log is emptied at about 2 MB. One that a large write stretched is cut back. */
const SMALL_LOG = "pragma wal_autocheckpoint = 250; pragma journal_size_limit = 3000000";

const WHY_NOT: Readonly<Record<string, string>> = {
  EACCES: "you have no permission to write there",
  EPERM: "you have no permission to write there",
  EROFS: "its disk is read-only",
  ENOSPC: "its disk is full",
  ENOENT: "it cannot be made",
  ENOTDIR: "part of its path is a file, not a folder",
};

export async function openSqlite(folder: string, purpose: Purpose): Promise<Database> {
  // First, so that the folder is not blamed for a missing driver.
  sqliteDriver();
  const path = join(folder, FILE);
  let unlock = (): void => {};
  let sqlite: Sqlite | undefined;
  try {
    if (purpose !== "backup") {
      makeWritable(resolve(folder), path);
      unlock = lock(folder);
    } else if (!existsSync(path)) throw new Error("it holds no saved rooms");
    sqlite = connectSqlite(path);
    sqlite.exec("pragma busy_timeout = 2000");
    sqlite.exec(PAGE_SIZE);
    sqlite.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    // On macOS a plain sync stops at the drive's cache.
    sqlite.exec("pragma fullfsync = on");
    sqlite.exec(SMALL_LOG);
    const db = new Kysely<Tables>({ dialect: dialectOver(sqlite) });
    await (purpose === "backup" ? checkVersion(db) : migrate(db, "sqlite"));
    if (purpose !== "backup") giveSpaceBack(sqlite);
    return {
      db,
      insert: inserter(sqlite),
      leavesDoubt: () => false,
      peers: null,
      close: () => db.destroy().finally(unlock),
    };
  } catch (error) {
    sqlite?.close();
    unlock();
    throw cannotOpen(`the data folder ${resolve(folder)}`, error);
  }
}

/** After a migration that copied a table. If this is cut short, the next start does it. */
function giveSpaceBack(sqlite: Sqlite): void {
  const [asked] = sqlite.prepare("pragma user_version").all() as { user_version: number }[];
  if (!asked?.user_version) return;
  try {
    // The size of a page cannot change while there is a write-ahead log.
    sqlite.exec(`pragma journal_mode = delete; ${PAGE_SIZE}`);
    // It works on a copy, which libsql would otherwise hold in memory.
    sqlite.exec("pragma temp_store = file; vacuum; pragma user_version = 0");
  } catch {
    // The disk is too full, or a backup is reading. Meanwhile new entries fill the free pages.
  }
  sqlite.exec("pragma temp_store = default; pragma journal_mode = wal");
}

function makeWritable(folder: string, path: string): void {
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error("it is a file, not a folder");
    accessSync(folder, constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`${WHY_NOT[code] ?? message}. Choose another with --data`, { cause });
  }
}

/** Node's own recursive mkdir spins for ever on a disk that takes no new folders, as /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  // Private, since the log of a game in play holds everyone's role.
  mkdirSync(folder, { mode: 0o700 });
}

/**
 * The lock is the operating system's, taken through SQLite on an empty file, so it ends with the
 * process however that ends. The database itself stays open to a backup.
 */
function lock(folder: string): () => void {
  const holder = connectSqlite(join(folder, LOCK_FILE));
  try {
    // A moment's patience, for a server that has been killed but is not yet gone.
    holder.exec("pragma busy_timeout = 1000; pragma journal_mode = memory; begin exclusive");
  } catch (cause) {
    holder.close();
    if (!/locked/.test(String(cause))) throw cause;
    const why = "another Parlour server is already using it. Stop that one, or choose another";
    throw new Error(`${why} with --data`, { cause });
  }
  return () => {
    holder.exec("rollback");
    holder.close();
  };
}

function inserter(sqlite: Sqlite): Database["insert"] {
  const addRoom = sqlite.prepare("insert or ignore into rooms (code, stored_at) values (?, ?)");
  const addFirst = sqlite.prepare(
    "insert or ignore into entries (room, position, entry) values (?, 0, ?)",
  );
  // If the entry before is missing, the position comes out null and the row is ignored.
  const addNext = sqlite.prepare(
    `insert or ignore into entries (room, position, entry)
     values (?, (select position + 1 from entries where room = ? and position = ?), ?)`,
  );

  function add({ room, position, entry }: Row): boolean {
    if (position !== 0) return addNext.run(room, room, position - 1, entry).changes > 0;
    addRoom.run(room, Date.now());
    return addFirst.run(room, entry).changes > 0;
  }

  // Nothing here waits, so no other statement can fall inside the transaction. Nor can this fall
  // inside another, so long as those wait for nothing but their own statements.
  return async (rows) => {
    sqlite.exec("begin immediate");
    try {
      const stored = rows.map(add);
      sqlite.exec("commit");
      return stored;
    } catch (error) {
      rollBack(sqlite);
      throw error;
    }
  };
}

function rollBack(sqlite: Sqlite): void {
  try {
    sqlite.exec("rollback");
  } catch {
    // After a disk error SQLite has already rolled back by itself.
  }
}
