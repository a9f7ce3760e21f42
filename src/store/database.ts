// What differs between SQLite and PostgreSQL. The rest of the store is written once, over this.
import type { Sql, Tables } from "./schema.ts";

export type Row = Tables["entries"];

/** Only `backup` may open a database that a server has to itself. */
export type Purpose = "serve" | "backup" | "restore";

export interface Database {
  readonly db: Sql;
  /** Stores rows in one commit, and says of each whether its position was the next one free. */
  insert(rows: readonly Row[]): Promise<boolean[]>;
  /** Whether an insert that failed so may have been stored all the same, or may yet be. */
  leavesDoubt(error: unknown): boolean;
  /** Null where one server has the database to itself. */
  readonly peers: Peers | null;
  close(): Promise<void>;
}

/** The other servers on a shared database. */
export interface Peers {
  /** Listens, connecting again if need be, and returns the number of the session that does so. */
  listen(heard: (code: string) => void, lost: (error: unknown) => void): Promise<number>;
  /** The sessions that the database has open. A killed server's ends at once. */
  sessions(): Promise<ReadonlySet<number>>;
  /** Says that rooms have changed. */
  tell(codes: readonly string[]): Promise<void>;
}

/** One line that says what could not be opened, and why. */
export function cannotOpen(what: string, cause: unknown): Error {
  // A refused connection to a name with two addresses comes as an error that holds two errors.
  const first = cause instanceof AggregateError ? cause.errors[0] : cause;
  const why = first instanceof Error ? first.message : String(first);
  return new Error(`Cannot use ${what}: ${why.replace(/\.$/, "")}.`, { cause });
}
