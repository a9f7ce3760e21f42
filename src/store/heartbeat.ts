// A write every second. It keeps this server's leases, finds dead servers, tells /healthz whether
// the database takes writes, and measures the time that an outage took from the rooms.
import { randomBytes } from "node:crypto";
import type { Lapse } from "../runtime/store.ts";
import type { Database } from "./database.ts";
import { LEASE_MS, type Leases } from "./leases.ts";

const BEAT_MS = 1000;
const SHORTEST_LAPSE_MS = 2500;
/** Every room is read again once in so many beats, in case a notification went astray. */
const BEATS_A_POLL = 30;
/** A full disk can have space for a bare heartbeat, so after a failure one carries this much. */
const BALLAST_BYTES = 65_536;

interface Listeners {
  /** A room in memory should look at the store again. */
  changed(code: string): void;
  /** The database has stopped taking writes or, with null, takes them again. */
  failing(error: unknown): void;
}

export class Heartbeat {
  readonly #database: Database;
  readonly #leases: Leases;
  readonly #listeners: Listeners;
  #session: number | null = null;
  #lastBeatAt = Date.now();
  #lastLapse: Lapse | null = null;
  #beats = 0;
  #isFailing = false;
  #isStopped = false;
  #timer: NodeJS.Timeout | undefined;
  #underWay: Promise<void> = Promise.resolve();

  constructor(database: Database, leases: Leases, listeners: Listeners) {
    this.#database = database;
    this.#leases = leases;
    this.#listeners = listeners;
  }

  get isHealthy(): boolean {
    return !this.#isFailing && Date.now() - this.#lastBeatAt < LEASE_MS;
  }

  get lapse(): Lapse | null {
    const from = this.#lastBeatAt;
    const until = Date.now();
    return until - from > SHORTEST_LAPSE_MS ? { from, until } : this.#lastLapse;
  }

  async start(): Promise<void> {
    await this.#beat();
    this.#plan();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#underWay;
  }

  readonly failed = (error: unknown): void => {
    if (!this.#isFailing) this.#listeners.failing(error);
    this.#isFailing = true;
  };

  #plan(): void {
    if (this.#isStopped) return;
    this.#timer = setTimeout(() => {
      this.#underWay = this.#beat()
        .catch(this.failed)
        .then(() => this.#plan());
    }, BEAT_MS);
  }

  async #beat(): Promise<void> {
    const { changed, failing } = this.#listeners;
    const wasFailing = this.#isFailing;
    const session = (await this.#database.peers?.listen(changed, this.failed)) ?? null;
    const ballast = wasFailing ? randomBytes(BALLAST_BYTES / 2).toString("hex") : "";
    const wasKnown = await this.#leases.renew(session, ballast);
    // A server that has the database to itself can find only the one before it dead.
    const orphaned = wasKnown && !this.#database.peers ? [] : await this.#leases.evictDead();

    const lapse = this.lapse;
    const wasAway =
      wasFailing || !wasKnown || session !== this.#session || lapse !== this.#lastLapse;
    this.#session = session;
    this.#lastLapse = lapse;
    this.#lastBeatAt = Date.now();
    if (wasFailing) {
      this.#isFailing = false;
      failing(null);
    }
    for (const code of [...orphaned, ...(wasAway ? this.#leases.rooms : this.#dueForPoll())]) {
      changed(code);
    }
  }

  #dueForPoll(): string[] {
    if (!this.#database.peers) return [];
    const turn = this.#beats++ % BEATS_A_POLL;
    return this.#leases.rooms.filter((_, index) => index % BEATS_A_POLL === turn);
  }
}
