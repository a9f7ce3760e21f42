// A busy server works in bursts. Rooms that move together share one sync, and find the code that
// they run still in the processor's cache; between them these are most of what a lone move costs.

/** Too short for a tap to feel slow. */
const SPACING_MS = 50;

export class Bursts {
  #lastAt = -Infinity;
  #lastRooms = new Set<string>();
  #waiting: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;

  /** Resolves when a room should decide and write its next entry. Undefined if that is now. */
  turn(room: string): Promise<void> | undefined {
    const ms = this.#lastAt + SPACING_MS - performance.now();
    // A room that has only just written is alone here or has a queue, and should not wait.
    if (ms < 1 || this.#lastRooms.has(room)) return void this.#release();
    this.#timer ??= setTimeout(() => this.#release(), ms);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  wrote(rooms: readonly string[]): void {
    this.#lastAt = performance.now();
    this.#lastRooms = new Set(rooms);
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
