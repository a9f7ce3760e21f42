import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "./plain.ts";

/** One stream of draws. */
export interface Lot {
  /** A whole number from 0 up to, and not including, `count`. */
  below(count: number): number;
  /** A number from 0 up to, and not including, 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * Gives the stream for a purpose, such as `victim/3`. Each purpose has its own, so a secret draw
 * never shifts a public one. Saved games depend on every step here: none of it may change.
 */
export type Dice = (purpose: string) => Lot;

const WORDS = 2 ** 32;
const ZERO_NONCE = new Uint8Array(12);
const ZERO_BLOCK = new Uint8Array(64);

/** 128 random bits: a smaller seed could be searched for from one's own hand. */
export function newSeed(): string {
  return bytesToHex(randomBytes(16));
}

export function diceFrom(seed: string): Dice {
  return (purpose) => new ChaChaLot(`${seed.length}:${seed}:${purpose}`);
}

class ChaChaLot implements Lot {
  readonly #source: string;
  #key: Uint8Array | undefined;
  #block: DataView | undefined;
  #drawn = 0;

  constructor(source: string) {
    this.#source = source;
  }

  below(count: number): number {
    if (count < 1) throw new RangeError("Nothing to draw from");
    // Words past the last whole multiple are drawn again, or low numbers would be favoured.
    const fair = WORDS - (WORDS % count);
    let word = this.#word();
    while (word >= fair) word = this.#word();
    return word % count;
  }

  fraction(): number {
    return this.#word() / WORDS;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }

  #word(): number {
    const offset = (this.#drawn * 4) % ZERO_BLOCK.length;
    if (offset === 0 || !this.#block) {
      this.#key ??= sha256(utf8ToBytes(this.#source));
      const counter = (this.#drawn * 4) / ZERO_BLOCK.length;
      const bytes = chacha20(this.#key, ZERO_NONCE, ZERO_BLOCK, undefined, counter);
      this.#block = new DataView(bytes.buffer, bytes.byteOffset);
    }
    this.#drawn++;
    return this.#block.getUint32(offset, true);
  }
}

/** The seed of the bot in one seat of a room's match. */
export function botSeed(seed: string, seat: number): string {
  return `${seed}/bot/${seat}`;
}
