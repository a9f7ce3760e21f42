// Finds connections that have gone silent. A timeout cannot tell one from a long query, and would
// leave its locks held, so the database is asked, on a new connection, what the session is doing.
import { randomInt } from "node:crypto";
import type { Socket } from "node:net";
import type pg from "pg";
import { briefly, hangUp } from "./postgres-reach.ts";

export interface Patience {
  /** How long an answer may take before the database is asked about it. */
  readonly askAfterMs: number;
  /** How long it may take while the database cannot be asked. */
  readonly giveUpAfterMs: number;
}

/** Time is counted in ticks, so that a pause of this process is not blamed on the database. */
const TICK_MS = 500;
/** A large query takes time to send, so each so many bytes of it earn another `askAfterMs`. */
const BYTES_A_WAIT = 262_144;

/**
 * A session is known by a lock on this number and one of its own. A process id would not do: behind
 * a pooler it outlives the connection, and passes to a stranger.
 */
const MARK = 40_404_041;
export const MARKED = `
  select objid::integer as session, pid from pg_locks
  where locktype = 'advisory' and classid = ${MARK} and objsubid = 2`;
const WORKING = `
  select session from (${MARKED}) as marked join pg_stat_activity using (pid)
  where wait_event_type is distinct from 'Client'`;
const TERMINATE = `
  select pg_terminate_backend(pid) from (${MARKED}) as marked where session = any($1)`;

class Line {
  readonly session = randomInt(2 ** 31);
  readonly client: pg.Client;
  /** How long it has owed an answer, with no sign of life. */
  quietMs = 0;
  /** The database has said once that it is not working. Its answer may have been on the way. */
  isDoubted = false;
  readonly #socket: Socket;
  #read = 0;
  #answered: number;
  #unanswered = 0;

  constructor(client: pg.Client) {
    this.client = client;
    this.#socket = client.connection.stream as Socket;
    this.#answered = this.#socket.bytesWritten;
    client.on("drain", () => {
      this.#answered = this.#socket.bytesWritten;
      this.#unanswered = 0;
      this.trust();
    });
    // These still arrive when only the way to the database is cut.
    client.on("notification", () => {
      this.#read = this.#socket.bytesRead;
    });
  }

  get isClosed(): boolean {
    return this.#socket.destroyed;
  }

  get isIdle(): boolean {
    return !this.isClosed && this.#socket.bytesWritten === this.#answered;
  }

  isOverdue(ms: number): boolean {
    return this.quietMs >= ms * (1 + Math.floor(this.#unanswered / BYTES_A_WAIT));
  }

  tick(): void {
    const { bytesRead, bytesWritten } = this.#socket;
    this.#unanswered = this.isClosed ? 0 : bytesWritten - this.#answered;
    if (this.isIdle || bytesRead !== this.#read) this.trust();
    else this.quietMs += TICK_MS;
    this.#read = bytesRead;
  }

  trust(): void {
    this.quietMs = 0;
    this.isDoubted = false;
  }

  /** Fails its query, and so takes it out of its pool. */
  cut(): void {
    const error = new Error("a connection to the database went silent");
    this.#socket.destroy(Object.assign(error, { code: "ETIMEDOUT" }));
  }
}

export class Watch {
  readonly #config: pg.ClientConfig;
  readonly #patience: Patience;
  /** One that breaks stays here until its session has ended too, since that may hold locks. */
  readonly #lines = new Set<Line>();
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref();
  #isAsking = false;

  constructor(config: pg.ClientConfig, patience: Patience) {
    this.#config = config;
    this.#patience = patience;
  }

  /** Watches a connection that has just been made, and returns the number of its session. */
  async add(client: pg.Client): Promise<number> {
    const line = new Line(client);
    let hasFailed = false;
    this.#lines.add(line);
    // A lost connection fails its next query. Unheard, its error would end the process.
    client.on("error", () => {
      hasFailed = true;
    });
    client.on("end", () => {
      if (!hasFailed) this.#lines.delete(line);
    });
    await client.query(`select pg_advisory_lock_shared(${MARK}, ${line.session})`);
    return line.session;
  }

  /** Ends every connection, within a second or so if one is silent. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all([...this.#lines].map(({ client }) => hangUp(client)));
  }

  #tick(): void {
    const { askAfterMs, giveUpAfterMs } = this.#patience;
    const lines = [...this.#lines];
    for (const line of lines) {
      line.tick();
      if (line.isOverdue(giveUpAfterMs) && !line.isClosed) line.cut();
    }
    // They often go silent together, and finding them one by one would take many times as long.
    if (lines.some((line) => line.quietMs === 2 * TICK_MS)) {
      for (const { client, isIdle } of lines) if (isIdle) client.query("select").catch(() => {});
    }
    if (this.#isAsking || !lines.some((line) => line.isOverdue(askAfterMs))) return;
    this.#isAsking = true;
    void briefly(this.#config, (client) => this.#ask(client))
      .catch(() => {})
      .then(() => {
        this.#isAsking = false;
      });
  }

  async #ask(client: pg.Client): Promise<void> {
    const isOverdue = (line: Line): boolean => line.isOverdue(this.#patience.askAfterMs);
    // A role that was set by `options` may be unable to see or end this user's sessions.
    await client.query("set role none");
    const suspects = [...this.#lines].filter(isOverdue);
    const { rows } = await client.query<{ session: number }>(WORKING);
    const silent: Line[] = [];
    for (const line of suspects.filter(isOverdue)) {
      if (rows.some(({ session }) => session === line.session)) line.trust();
      else if (line.isDoubted) silent.push(line);
      else line.isDoubted = true;
    }
    if (silent.length === 0) return;
    for (const line of silent) {
      line.cut();
      this.#lines.delete(line);
    }
    await client.query(TERMINATE, [silent.map(({ session }) => session)]);
  }
}
