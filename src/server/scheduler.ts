// Shares the one thread between rooms. Work is done in short slices, and when there is a queue,
// whoever has had least of the processor lately goes first. Bots go last.
import { type Claim, type Scheduler, SLICE_MS, type User } from "../runtime/scheduler.ts";

/** A millisecond of work counts against its user for this many. One who takes less owes nothing. */
const REMEMBERED = 50;
/** Otherwise one client who always had a command waiting would stop every bot on the server. */
const LONGEST_HOLD_MS = 100;

interface Job {
  readonly claim: Claim;
  readonly work: () => void;
}

export class FairScheduler implements Scheduler {
  readonly #now: () => number;
  readonly #waiting = new Set<Job>();
  /** The work done since the sockets were last known to have been read. */
  #sliceMs = 0;
  #people = 0;
  readonly #thoughts = new Map<User, Job>();
  #heldSince: number | null = null;
  #restsUntil = 0;
  #willThink = false;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  async run<T>(claim: Claim, work: () => T): Promise<T> {
    if (this.#sliceMs < SLICE_MS && this.#waiting.size === 0) return this.#timed(claim, work);
    if (this.#waiting.size === 0) setImmediate(() => this.#nextSlice());
    return new Promise((resolve, reject) => {
      const attempt = (): void => {
        try {
          resolve(work());
        } catch (error) {
          reject(error);
        }
      };
      this.#waiting.add({ claim, work: attempt });
    });
  }

  async forPerson<T>(answering: () => Promise<T>): Promise<T> {
    this.#people++;
    try {
      return await answering();
    } finally {
      this.#people--;
    }
  }

  whenIdle(claim: Claim, think: () => void): void {
    this.#thoughts.set(claim.room, { claim, work: think });
    if (!this.#willThink) this.#think();
  }

  #nextSlice(): void {
    this.#sliceMs = 0;
    for (let job = this.#lightest(this.#waiting); job; job = this.#lightest(this.#waiting)) {
      if (this.#sliceMs >= SLICE_MS) return void setImmediate(() => this.#nextSlice());
      this.#timed(job.claim, job.work);
      this.#waiting.delete(job);
    }
  }

  /** One thought, and then a rest as long as it took, so bots have at most half of a core. */
  #think(): void {
    this.#willThink = true;
    const start = this.#now();
    const job = this.#mayThink(start) && this.#lightest(this.#thoughts.values());
    if (job) {
      this.#thoughts.delete(job.claim.room);
      this.#timed(job.claim, job.work);
      const end = this.#now();
      this.#restsUntil = end + (end - start);
      this.#heldSince = null;
    }
    this.#willThink = this.#thoughts.size > 0;
    if (this.#willThink) setTimeout(() => this.#think(), 1);
  }

  #mayThink(now: number): boolean {
    if (this.#people === 0) {
      // Noted only here, since a busy room's commands leave gaps too short for any thought.
      this.#heldSince = null;
      return now >= this.#restsUntil;
    }
    this.#heldSince ??= now;
    return now - this.#heldSince >= LONGEST_HOLD_MS;
  }

  #timed<T>({ room, address }: Claim, work: () => T): T {
    const start = this.#now();
    try {
      return work();
    } finally {
      const ms = this.#now() - start;
      this.#sliceMs += ms;
      room.busyUntil = Math.max(room.busyUntil, start) + ms * REMEMBERED;
      if (address) address.busyUntil = Math.max(address.busyUntil, start) + ms * REMEMBERED;
    }
  }

  /** Of those that owe the same, the one that has waited longest. */
  #lightest(jobs: Iterable<Job>): Job | undefined {
    const now = this.#now();
    const owed = (user?: User): number => Math.max(0, (user?.busyUntil ?? 0) - now);
    let lightest: Job | undefined;
    let least = Infinity;
    for (const job of jobs) {
      const debt = owed(job.claim.room) + owed(job.claim.address);
      if (debt === 0) return job;
      if (debt >= least) continue;
      lightest = job;
      least = debt;
    }
    return lightest;
  }
}
