// What one socket sends, counted against its address before it is parsed.
import type { Readable } from "node:stream";
import { fullBucket, refill } from "../runtime/bucket.ts";
import type { Traffic } from "./traffic.ts";

/**
 * A unit is a frame, or a slice of a read. ws parses all that it is given, and one read can hold
 * ten thousand frames, so it is given a slice at a time.
 */
const SLICE_BYTES = 512;
/** A socket's own units, so that a neighbour's flood does not touch one who only plays. */
const OWN = { burst: 12, perSecond: 2 } as const;
/** What a short frame costs that comes in a read of its own. */
const FRAME_UNITS = 2;
/** About what a read takes beside its bytes, while ws keeps it. */
const READ_BYTES = 256;
/** A paused stream reads on until it has about this much. */
const PAUSED_BYTES = 131_072;

export class Inflow {
  readonly #stream: Readable;
  readonly #traffic: Traffic;
  readonly #flooded: () => void;
  readonly #own = fullBucket(OWN, Date.now());
  /** The reads from the one in which the last message ended, all of which ws may be keeping. */
  #kept = 0;
  #lastRead = 0;
  #parse: ((slice: Buffer) => void) | null;

  /** Comes between a stream and ws, which must be listening to it already. */
  constructor(stream: Readable, traffic: Traffic, flooded: () => void) {
    this.#stream = stream;
    this.#traffic = traffic;
    this.#flooded = flooded;
    this.#parse = stream.listeners("data")[0] as (slice: Buffer) => void;
    stream.removeAllListeners("data");
    stream.on("data", (read: Buffer) => this.#feed(read));
    // Or ws would parse, all at once, whatever a paused stream had left.
    stream.prependListener("close", () => stream.read());
  }

  get heldBytes(): number {
    return this.#kept + this.#stream.readableLength;
  }

  /** False if the socket has been dropped for it. A message pays for its length once more. */
  chargeFrame(bytes: number): boolean {
    return this.#charge(1 + Math.floor(bytes / SLICE_BYTES));
  }

  /** ws has met a frame that it cannot read, and wants no more. */
  discardRest(): void {
    this.#parse = null;
  }

  messageEnded(): void {
    this.#kept = this.#lastRead;
  }

  /** A frame that proved to be of use is free, so that play is never limited here. */
  refund(): void {
    this.#own.tokens = Math.min(OWN.burst, this.#own.tokens + FRAME_UNITS);
  }

  #feed(read: Buffer): void {
    const stream = this.#stream;
    this.#lastRead = read.length + READ_BYTES;
    this.#kept += this.#lastRead;
    let at = 0;
    do {
      const slice = read.length > SLICE_BYTES ? read.subarray(at, at + SLICE_BYTES) : read;
      if (stream.destroyed || !this.#charge(1)) return;
      this.#parse?.call(stream, slice);
      at += SLICE_BYTES;
    } while (at < read.length && !stream.isPaused());
    if (at < read.length) stream.unshift(read.subarray(at));
    this.#traffic.grew(stream.isPaused() ? PAUSED_BYTES : this.#lastRead);
  }

  #charge(units: number): boolean {
    refill(this.#own, OWN, Date.now());
    const fromOwn = Math.min(units, this.#own.tokens);
    this.#own.tokens -= fromOwn;
    if (fromOwn === units || this.#traffic.pay(units - fromOwn)) return true;
    this.#flooded();
    return false;
  }
}
