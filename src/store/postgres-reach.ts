// The first contact with PostgreSQL: how it can be reached, and whether it will do.
import pg from "pg";
import pgpass from "pgpass";
import { addressesFor } from "./postgres-address.ts";

const ANSWER_MS = 5000;
const GOODBYE_MS = 1000;
const NOT_AUTHORISED = "28000";

// pg would read the password file itself, but with a warning. A default, since an address with no
// password blanks one that is given beside it.
pg.defaults.password = (connection?: unknown) =>
  new Promise((resolve) => pgpass(connection, (password = "") => resolve(password)));

/** How every connection to this database is to be made. Throws if Parlour cannot use it. */
export async function reach(url: string): Promise<pg.ClientConfig> {
  let refusal: unknown;
  for (const connectionString of addressesFor(url)) {
    // No `options` here: they would displace the user's, and PgBouncer refuses them.
    const config = {
      connectionString,
      application_name: "parlour",
      connectionTimeoutMillis: ANSWER_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    };
    try {
      await briefly(config, async (client) => {
        await checkEncoding(client);
        await briefly(config, (other) => checkSessions(client, other));
      });
      return config;
    } catch (error) {
      if (!isAboutTls(error)) throw explained(error);
      refusal ??= error;
    }
  }
  throw refusal;
}

/** Lends a new connection for a few quick questions. */
export async function briefly<T>(
  config: pg.ClientConfig,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ ...config, query_timeout: ANSWER_MS });
  client.on("error", () => {});
  try {
    await client.connect();
    return await work(client);
  } finally {
    void hangUp(client);
  }
}

/** pg alone would wait for ever for a silent connection to say goodbye. */
export async function hangUp(client: pg.Client): Promise<void> {
  const timer = setTimeout(() => client.connection.stream.destroy(), GOODBYE_MS);
  await client.end();
  clearTimeout(timer);
}

async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("show server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
  }
}

/** Where connections take turns on sessions, notifications and settings would go astray. */
async function checkSessions(one: pg.Client, other: pg.Client): Promise<void> {
  const before = await processOf(one);
  if (before !== (await processOf(other)) && before === (await processOf(one))) return;
  throw new Error(
    "it is behind a pooler in transaction or statement mode. Use session mode, or connect directly",
  );
}

async function processOf(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ pid: number }>("select pg_backend_pid() as pid")).rows[0]?.pid;
}

/** Whether the database might have let us in with TLS if it was off, or without if it was on. */
function isAboutTls(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) {
    return error.code === NOT_AUTHORISED || error.message === "SSL required";
  }
  return error instanceof Error && error.message.includes("does not support SSL");
}

function explained(cause: unknown): unknown {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  if (message === "Query read timeout") {
    return new Error("it let Parlour in, but does not answer. A pooler may be full", { cause });
  }
  if (!/CERT|LEAF_SIGNATURE/.test(code)) return cause;
  const advice = /SELF_SIGNED|UNABLE_TO/.test(code) ? ". Set sslrootcert to its CA's file" : "";
  return new Error(`its certificate was refused (${message.trim()})${advice}`, { cause });
}
