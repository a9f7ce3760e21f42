// What one socket is sent, and how much of that it has yet to read.
import { randomInt } from "node:crypto";
import type { Writable } from "node:stream";
import { constants, deflateRawSync } from "node:zlib";
import type { InParts } from "../protocol/frames.ts";
import { BITS, frameOf, textFrame } from "./text-frame.ts";

/** A link of 2 kB a second still brings one before either end gives up on it. */
export const PART_BYTES = 16_384;
/** About what a frame in a stream's queue takes beside its bytes. */
const QUEUED_BYTES = 512;
const MARK_BYTES = 4;

/** How a long frame goes: as several messages, or as one, which may be compressed. */
export type Manner = "parts" | "whole" | "deflated";

/** A ping that follows a piece of a long frame. Its id is random, so only a reader can answer. */
interface Mark {
  readonly id: number;
  readonly bytes: number;
}

export class Outflow {
  readonly #stream: Writable;
  #marks: Mark[] = [];
  #queued = 0;
  /** The longest frame since the queue was last empty. */
  #longest = 0;

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  /** What is waiting to be sent, but for one long frame, which any reader may be slow over. */
  get backlog(): number {
    return this.#stream.writableLength - this.#longest;
  }

  /** In this process or, of a long frame, in the system's buffers. */
  get heldBytes(): number {
    return Math.max(this.#markedBytes, this.#stream.writableLength) + this.#queued * QUEUED_BYTES;
  }

  /** Of what is held, a long frame stays whole until all of it has gone. This falls as it is read. */
  get unreadBytes(): number {
    return this.#markedBytes + Math.max(0, this.backlog) + this.#queued * QUEUED_BYTES;
  }

  get #markedBytes(): number {
    return this.#marks.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Returns how many more bytes are held. */
  write(frame: Buffer): number {
    const stream = this.#stream;
    if (stream.writableLength === 0) {
      this.#longest = 0;
      stream.write(frame);
      return stream.writableLength;
    }
    // A small buffer is cut from a pool, all of which it would keep while it waited.
    const own = Buffer.allocUnsafeSlow(frame.length);
    frame.copy(own);
    this.#queued++;
    stream.write(own, () => this.#queued--);
    return frame.length + QUEUED_BYTES;
  }

  /** The pings between its pieces are answered as they are read, so a slow reader is not silent. */
  writeLong(text: string, manner: Manner): number {
    const pieces = manner === "deflated" ? cut(deflate(text)) : cutText(Buffer.from(text));
    const heading: InParts = { type: "parts", count: pieces.length };
    const frames = manner === "parts" ? [textFrame(JSON.stringify(heading))] : [];
    for (const [index, piece] of pieces.entries()) {
      frames.push(frameOf(bitsOf(manner, index, pieces.length), piece), this.#mark(piece.length));
    }
    const all = Buffer.concat(frames);
    this.write(all);
    this.#longest = Math.max(this.#longest, all.length);
    return all.length;
  }

  /** Whether a pong answers one of the marks. A client may skip to the latest. */
  confirm(pong: Buffer): boolean {
    const id = pong.length === MARK_BYTES ? pong.readUInt32BE() : null;
    const count = id === null ? 0 : this.#marks.findIndex((mark) => mark.id === id) + 1;
    if (count > 0) this.#marks = this.#marks.slice(count);
    return count > 0;
  }

  #mark(bytes: number): Buffer {
    const id = randomInt(2 ** 30);
    this.#marks.push({ id, bytes });
    const payload = Buffer.allocUnsafe(MARK_BYTES);
    payload.writeUInt32BE(id);
    return frameOf(BITS.final | BITS.ping, payload);
  }
}

function bitsOf(manner: Manner, index: number, count: number): number {
  if (manner === "parts") return BITS.final | BITS.text;
  const opening = manner === "deflated" ? BITS.text | BITS.deflated : BITS.text;
  return (index === 0 ? opening : 0) | (index === count - 1 ? BITS.final : 0);
}

/** RFC 7692, section 7.2.1: flushed, and without the four bytes that every flush ends with. */
function deflate(text: string): Buffer {
  return deflateRawSync(text, { level: 3, finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, -4);
}

/** Never within a character, whose later bytes are all 10xxxxxx. */
function cutText(bytes: Buffer): Buffer[] {
  return cut(bytes, (byte) => byte >> 6 !== 0b10);
}

function cut(bytes: Buffer, mayBegin = (_byte: number): boolean => true): Buffer[] {
  const pieces: Buffer[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + PART_BYTES;
    while (end < bytes.length && !mayBegin(bytes.readUInt8(end))) end--;
    pieces.push(bytes.subarray(start, end));
  }
  return pieces;
}
