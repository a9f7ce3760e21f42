// How servers on one PostgreSQL hear of each other's changes: NOTIFY, with room codes only.
import { randomUUID } from "node:crypto";
import pg from "pg";
import type { Peers } from "./database.ts";
import type { Connections } from "./postgres-pool.ts";
import { hangUp } from "./postgres-reach.ts";
import { MARKED } from "./postgres-watch.ts";

const CHANNEL = "parlour";
/** A notification holds 8,000 bytes. */
const CODES_AT_ONCE = 500;

export function postgresPeers(config: pg.ClientConfig, { pool, connect }: Connections): Peers {
  const self = randomUUID();
  let listener: pg.Client | null = null;
  let session = 0;

  function drop(client: pg.Client): void {
    if (listener === client) listener = null;
    void hangUp(client);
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
            drop(client);
          });
          session = await connect(client);
          await client.query(`listen ${CHANNEL}`);
          listener = client;
        }
        // Asked every time, since a connection that only listens would never learn that it is dead.
        await client.query("select");
        return session;
      } catch (error) {
        drop(client);
        throw error;
      }
    },
    async sessions() {
      const { rows } = await pool.query<{ session: number }>(MARKED);
      return new Set(rows.map((row) => row.session));
    },
    async tell(codes) {
      for (let from = 0; from < codes.length; from += CODES_AT_ONCE) {
        const payload = [self, ...codes.slice(from, from + CODES_AT_ONCE)].join(" ");
        await pool.query("select pg_notify($1, $2)", [CHANNEL, payload]);
      }
    },
  };
}
