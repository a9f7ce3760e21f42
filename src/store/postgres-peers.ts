// How servers on one PostgreSQL hear of each other's changes: NOTIFY, with room codes only.
import { randomUUID } from "node:crypto";
import pg from "pg";
import type { Peers } from "./database.ts";

const CHANNEL = "parlour";
/** A notification holds 8,000 bytes. */
const CODES_AT_ONCE = 500;

export function postgresPeers(
  config: pg.ClientConfig,
  pool: pg.Pool,
): Peers & { close(): Promise<void> } {
  const self = randomUUID();
  let listener: pg.Client | null = null;

  async function hangUp(client: pg.Client | null): Promise<void> {
    if (listener === client) listener = null;
    await client?.end().catch(() => {});
  }

  return {
    async listen(heard, lost) {
      const client = listener ?? new pg.Client(config);
      try {
        if (client !== listener) {
          client.on("notification", ({ payload = "" }) => {
            const [sender, ...codes] = payload.split(" ");
            if (sender !== self) for (const code of codes) heard(code);
          });
          client.on("error", (error) => {
            if (client === listener) lost(error);
            void hangUp(client);
          });
          await client.connect();
          await client.query(`listen ${CHANNEL}`);
          listener = client;
        }
        // Asked every time, since a connection that only listens would never learn that it is dead.
        const { rows } = await client.query<{ pid: number }>("select pg_backend_pid() as pid");
        return Number(rows[0]?.pid);
      } catch (error) {
        void hangUp(client);
        throw error;
      }
    },
    async sessions() {
      const { rows } = await pool.query<{ pid: number }>("select pid from pg_stat_activity");
      return new Set(rows.map((row) => row.pid));
    },
    async tell(codes) {
      for (let from = 0; from < codes.length; from += CODES_AT_ONCE) {
        const payload = [self, ...codes.slice(from, from + CODES_AT_ONCE)].join(" ");
        await pool.query("select pg_notify($1, $2)", [CHANNEL, payload]);
      }
    },
    close: () => hangUp(listener),
  };
}
