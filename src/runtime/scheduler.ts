// How rooms share the one thread. `server/scheduler.ts` makes them take turns; one device has a
// single room, and need not.

/** A room or an address. The scheduler notes here how much of the processor it has had lately. */
export interface User {
  busyUntil: number;
}

/** Whom a piece of work is for. */
export interface Claim {
  readonly room: User;
  readonly address: User | undefined;
}

export interface Scheduler {
  /** Does a short piece of work: at once, unless others are waiting. */
  run<T>(claim: Claim, work: () => T): Promise<T>;
  /** Keeps bots from thinking until a person has their answer. */
  forPerson<T>(answering: () => Promise<T>): Promise<T>;
  /** Lets a bot think when no person is waiting. A room has one place in this queue. */
  whenIdle(claim: Claim, think: () => void): void;
}

/** How long work goes on before the sockets are read again. */
export const SLICE_MS = 4;

export const AT_ONCE: Scheduler = {
  run: async (_claim, work) => work(),
  forPerson: (answering) => answering(),
  whenIdle: (_claim, think) => think(),
};
