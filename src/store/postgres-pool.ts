// Connections to PostgreSQL, each set up for its work and watched for silence.
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { type Patience, Watch } from "./postgres-watch.ts";
import type { Sql, Tables } from "./schema.ts";

interface Work extends Patience {
  /** A statement that each new session runs first. */
  readonly setUp: string;
}

/** Whatever the database's own default, a move that it calls stored must outlive a crash. */
const DURABLE = `
  select set_config('synchronous_commit', case current_setting('synchronous_commit')
    when 'remote_apply' then 'remote_apply' else 'on' end, false)`;

/** So that the database notices a machine that has gone, and frees what it held. */
const KEEP_ALIVE = { tcp_keepalives_idle: "10", tcp_keepalives_interval: "2" };

/** Hosting rooms, where people wait for every answer. */
export const SERVING: Work = {
  askAfterMs: 2000,
  giveUpAfterMs: 15_000,
  setUp: unlessChosen({
    ...KEEP_ALIVE,
    // A server that hangs in a transaction must not hold up the others.
    idle_in_transaction_session_timeout: "5s",
    lock_timeout: "10s",
  }),
};

/** A migration, a backup or a restore, which takes as long as the database is large. */
export const BULK: Work = {
  askAfterMs: 10_000,
  giveUpAfterMs: 120_000,
  setUp: `${unlessChosen(KEEP_ALIVE)};
    set statement_timeout = 0; set lock_timeout = 0; set idle_in_transaction_session_timeout = 0`,
};

/** Makes those of some settings that neither the address nor the database has made. */
function unlessChosen(settings: Record<string, string>): string {
  const rows = Object.entries(settings).map(([name, value]) => `('${name}', '${value}')`);
  return `
    select set_config(name, wanted, false)
    from pg_settings join (values ${rows.join(", ")}) as ours (name, wanted) using (name)
    where source = 'default'`;
}

export interface Connections {
  readonly pool: pg.Pool;
  readonly db: Sql;
  /** Connects a client that is outside the pool, and returns the number of its session. */
  connect(client: pg.Client): Promise<number>;
  close(): Promise<void>;
}

export function connectionsFor(work: Work, config: pg.ClientConfig): Connections {
  const watch = new Watch(config, work);
  async function setUp(client: pg.Client): Promise<number> {
    const session = await watch.add(client);
    await client.query(`${DURABLE}; ${work.setUp}`);
    return session;
  }
  const pool = new pg.Pool({ ...config, max: 8, onConnect: (each) => setUp(each as pg.Client) });
  // The pool has already dropped the connection. Unheard, its error would end the process.
  pool.on("error", () => {});
  return {
    pool,
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    async connect(client) {
      await client.connect();
      return setUp(client);
    },
    async close() {
      await Promise.all([pool.end(), watch.close()]);
    },
  };
}
