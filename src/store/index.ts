// The runtime's store, over either database.
import type { Entry } from "../rooms/entry.ts";
import type { Store } from "../runtime/store.ts";
import { batched } from "./batch.ts";
import { Bursts } from "./bursts.ts";
import { cannotOpen, type Database, type Purpose, type Row } from "./database.ts";
import { hasRoom, readLog } from "./entries.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Keeping, type KeptRoom, type LastMatch } from "./keeping.ts";
import { Leases } from "./leases.ts";
import { snapshotsIn } from "./snapshots.ts";
import { openSqlite } from "./sqlite.ts";

/** A PostgreSQL address, or else a folder for SQLite. */
export interface Location {
  readonly data: string;
  readonly database?: string | undefined;
}

export interface ServerStore extends Store {
  /** Whether a move could be stored now. */
  isHealthy(): boolean;
  /**
   * Deletes the rooms that no server has had open since a time, and counts them. Kept rooms go
   * by the second, earlier time. What is left when it is stopped waits for the next call.
   */
  deleteUnusedSince(time: number, keptTime: number, stop?: AbortSignal): Promise<number>;
  /** The kept rooms that were used last, newest first. */
  latestKept(most: number): Promise<KeptRoom[]>;
  /** Null if there is no such room. Asking does not count as using it. */
  lastMatch(code: string): Promise<LastMatch | null>;
  close(): Promise<void>;
}

export interface Watcher {
  /** The database has stopped taking writes or, with null, takes them again. */
  failing?(error: unknown): void;
  committed?(entries: number, ms: number): void;
}

export async function openDatabase(at: Location, purpose: Purpose): Promise<Database> {
  if (!at.database) return openSqlite(at.data, purpose);
  const { openPostgres } = await import("./postgres.ts");
  return openPostgres(at.database, purpose);
}

export async function openStore(at: Location, watcher: Watcher = {}): Promise<ServerStore> {
  const database = await openDatabase(at, "serve");
  const { db, peers } = database;
  const listeners = new Set<(code: string) => void>();
  const tell = teller(database);
  const leases = new Leases(database, (code) => void tell(code));
  const heartbeat = new Heartbeat(database, leases, {
    changed(code): void {
      for (const listener of listeners) listener(code);
    },
    failing: (error) => watcher.failing?.(error),
  });
  await heartbeat.start().catch(async (error) => {
    await database.close();
    throw cannotOpen("the database", error);
  });

  const keeping = new Keeping(db);
  const bursts = new Bursts();
  const commit = batched(async (rows: Row[]) => {
    const start = performance.now();
    bursts.wrote(rows.map((row) => row.room));
    const stored = await database.insert(rows);
    watcher.committed?.(stored.filter(Boolean).length, performance.now() - start);
    return stored;
  });
  /** By room, a write that got no answer. It may land even after a read has found nothing. */
  const doubtful = new Map<string, Row>();

  async function write(row: Row): Promise<boolean> {
    try {
      const isStored = await commit(row);
      const wasDoubtful = doubtful.delete(row.room);
      // Outside the commit, which NOTIFY would otherwise make every server queue for.
      if (isStored || wasDoubtful) void tell(row.room);
      return isStored;
    } catch (error) {
      if (database.leavesDoubt(error)) doubtful.set(row.room, row);
      else doubtful.delete(row.room);
      heartbeat.failed(error);
      throw error;
    }
  }

  return {
    shared: peers !== null,
    snapshots: snapshotsIn(db),
    turn: (code) => bursts.turn(code),
    append: (room, position, entry) => write({ room, position, entry: JSON.stringify(entry) }),
    async read(code, from, until) {
      // Writing it again settles it: either way its position is then taken.
      const unsettled = doubtful.get(code);
      if (unsettled) await write(unsettled);
      const rows = await readLog(db, code, from, until);
      // A room has no lease while it is being opened, so it may go between one page and the next.
      const mayHaveGone = rows.length === 0 && from > 0 && !leases.holds(code);
      if (mayHaveGone && !(await hasRoom(db, code))) throw new Error("The room has been deleted");
      return rows.map((row, index): Entry => {
        if (row.position !== from + index) throw new SyntaxError("An entry is missing");
        return JSON.parse(row.entry);
      });
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    attend: (code, members) => leases.attend(code, members),
    attendance: (code) => leases.attendance(code),
    lapse: () => heartbeat.lapse,
    isHealthy: () => heartbeat.isHealthy,
    deleteUnusedSince: (time, keptTime, stop) => keeping.deleteUnusedSince(time, keptTime, stop),
    latestKept: (most) => keeping.latest(most),
    lastMatch: (code) => keeping.lastMatch(code),
    async close() {
      await heartbeat.stop();
      // If this fails, the next server to look finds this one dead and does the same.
      await leases.resign().catch(() => {});
      await tell(null);
      await database.close();
    },
  };
}

/**
 * Tells other servers of a room; null only waits for what is queued. Their poll covers a failure.
 */
function teller({ peers }: Database): (code: string | null) => Promise<void> | undefined {
  if (!peers) return () => undefined;
  return batched<string | null, void>(async (codes) => {
    await peers.tell([...new Set(codes)].filter((code) => code !== null)).catch(() => {});
    return [];
  });
}
