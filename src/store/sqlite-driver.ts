// SQLite itself: Node's own where it has one, else libsql. Both read and write the same files.
import { createRequire } from "node:module";
import { SqliteDialect } from "kysely";

/** libsql aborts the process on a bound boolean or Buffer, so nothing else is ever bound. */
type Value = string | number | null;

export interface Statement {
  run(...values: Value[]): { changes: number | bigint; lastInsertRowid: number | bigint };
  all(...values: Value[]): unknown[];
}

export interface Sqlite {
  exec(text: string): void;
  prepare(text: string): Statement;
  close(): void;
}

type Driver = new (path: string) => Sqlite;

let driver: Driver | undefined;

export function sqliteDriver(): Driver {
  driver ??= builtInDriver() ?? libsql();
  return driver;
}

export function connectSqlite(path: string): Sqlite {
  return new (sqliteDriver())(path);
}

/** It is optional: Android and Windows on ARM, among others, have no build of it. */
function libsql(): Driver {
  try {
    return createRequire(import.meta.url)("libsql") as Driver;
  } catch (cause) {
    const { platform, arch, versions } = process;
    throw new Error(
      `Node.js ${versions.node} has no SQLite, and libsql does not load on this computer ` +
        `(${platform}, ${arch}). Install Node.js 22.13 or later, which has its own.`,
      { cause },
    );
  }
}

function builtInDriver(): Driver | undefined {
  // Loading it warns that it is experimental, which a host can do nothing about.
  const { emitWarning } = process;
  process.emitWarning = (): void => {};
  try {
    const found = process.getBuiltinModule("node:sqlite") as { DatabaseSync: Driver } | undefined;
    return found?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}

export function dialectOver(sqlite: Sqlite): SqliteDialect {
  return new SqliteDialect({
    database: {
      close: () => sqlite.close(),
      prepare(text) {
        const statement = sqlite.prepare(text);
        const all = (values: readonly unknown[]): unknown[] =>
          statement.all(...(values as Value[]));
        return {
          reader: /^select|\breturning\b/.test(text),
          all,
          run: (values) => statement.run(...(values as Value[])),
          iterate: (values) => all(values).values(),
        };
      },
    },
  });
}
