import { type Bucket, fullBucket, type Rate, refill } from "./bucket.ts";
import type { User } from "./scheduler.ts";

const DAY_SECONDS = 86_400;

export interface ShareSize {
  /** Of entries: so many at once, and as many more each day. */
  readonly diskBytes: number;
  /** Of rooms in memory, by the estimate in `bill.ts`. */
  readonly memoryBytes: number;
}

/** What one address has taken of the server. Both measures may run past 1, the whole share. */
export class Share implements User {
  busyUntil = 0;
  heldBytes = 0;
  readonly #memoryBytes: number;
  readonly #rate: Rate;
  readonly #disk: Bucket;
  #reading: Promise<unknown> = Promise.resolve();

  constructor({ diskBytes, memoryBytes }: ShareSize, now: number) {
    this.#memoryBytes = memoryBytes;
    this.#rate = { burst: diskBytes, perSecond: diskBytes / DAY_SECONDS };
    this.#disk = fullBucket(this.#rate, now);
  }

  get memoryUsed(): number {
    return this.heldBytes / this.#memoryBytes;
  }

  diskUsed(now: number): number {
    refill(this.#disk, this.#rate, now);
    return 1 - this.#disk.tokens / this.#rate.burst;
  }

  stored(bytes: number, now: number): void {
    refill(this.#disk, this.#rate, now);
    this.#disk.tokens -= bytes;
  }

  oneAtATime<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#reading.then(work);
    this.#reading = done.then(ignore, ignore);
    return done;
  }
}

function ignore(): void {}
