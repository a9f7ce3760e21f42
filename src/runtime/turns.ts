// One room's queue. Everything that happens to the room waits its turn here, and does its work
// through the scheduler, in the name of the room and of the address that asked.
import { type Claim, type Scheduler, SLICE_MS, type User } from "./scheduler.ts";
import type { Share } from "./share.ts";

export class Turns implements User {
  busyUntil = 0;
  /** Of the address whose turn it is. */
  share: Share | undefined;
  readonly #scheduler: Scheduler;
  readonly #afterEach: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** `afterEach` must not throw. */
  constructor(scheduler: Scheduler, afterEach: () => void) {
    this.#scheduler = scheduler;
    this.#afterEach = afterEach;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  take<T>(share: Share | undefined, work: () => Promise<T>): Promise<T> {
    this.#waiting++;
    const turn = this.#queue.then(() => {
      this.share = share;
      return work();
    });
    const next = (): void => {
      this.#waiting--;
      this.#afterEach();
    };
    this.#queue = turn.then(next, next);
    return turn;
  }

  claimFor(address: Share | undefined): Claim {
    return { room: this, address };
  }

  run<T>(work: () => T): Promise<T> {
    return this.#scheduler.run(this.claimFor(this.share), work);
  }

  /** Works through a list of any length, a slice at a time. */
  async each<T>(items: readonly T[], work: (item: T) => void): Promise<void> {
    let index = 0;
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      do work(items[index++] as T);
      while (index < items.length && performance.now() < end);
    };
    while (index < items.length) await this.run(slice);
  }

  /** An address reads one log at a time, since what is read is in memory before it is counted. */
  reading<T>(work: () => Promise<T>): Promise<T> {
    return this.share ? this.share.oneAtATime(work) : work();
  }
}
