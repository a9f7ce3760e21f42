import type { Reason, Refusal } from "../engine/refusal.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Share } from "./share.ts";
import type { Store } from "./store.ts";

export interface Time {
  now(): number;
  /** Calls back once, unless the function that it returns is called first. */
  after(ms: number, callback: () => void): () => void;
}

export const realTime: Time = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** All that the runtime needs from outside, so that it runs in a server, a browser or a test. */
export interface Services {
  readonly store: Store;
  readonly time: Time;
  readonly scheduler: Scheduler;
  readonly newSeed: () => string;
  /** Puts a refusal into words, for programs that have no catalogue. */
  readonly explain: (reason: Reason) => string;
  /** Hears of faults, never of refusals. */
  readonly report: (error: unknown, code: string | null) => void;
  /** Hears of each refusal that is sent. */
  readonly refused?: (refusal: Refusal) => void;
  /** Hears that a lock has turned someone away while no host is there to open it. */
  readonly lockedOut?: ((code: string, spareKey: string) => void) | undefined;
  /** For one device, whose saved list of names may hold two that look alike. */
  readonly mayLookAlike?: boolean;
  readonly rateLimits: boolean;
  /** A factor on the beats and bots' delays of new rooms. */
  readonly tempo: number;
  /** How long a room stays in memory, its timers running, with nobody connected and no bots. */
  readonly idleMs: number;
}

/** The far end of one connection. */
export interface Peer {
  /** What its address may take of the server. With none, it has no such limit. */
  readonly share?: Share | undefined;
  /** The additions to the protocol that it can read. Its session notes them from its hello. */
  accepts?: readonly string[] | undefined;
  send(text: string): void;
  /** Ends the connection. A client comes back by itself unless it has been refused. */
  close(): void;
  /** May throw a refusal, to limit what one address can do. */
  admit?(intent: "create" | "join" | "resume"): void;
  /** Hears that the peer gave a wrong code or token, and may return another refusal to send. */
  missed?(): Refusal | undefined;
  /** Hears that a command has been carried out, and so was no part of a flood. */
  obeyed?(): void;
}
