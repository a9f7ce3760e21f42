import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { diceFrom } from "../engine/dice.ts";
import { range } from "../engine/plain.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../rooms/code.ts";
import { refuse } from "../rooms/refusals.ts";

const SHORTEST_TOKEN = 16;

/** Only this hash of a token is kept, so a copy of the database holds nobody's seat. */
export function keyOf(token: unknown): string {
  if (typeof token !== "string" || token.length < SHORTEST_TOKEN) throw refuse("wrong-token");
  return hashOf(token);
}

const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A browser's name for itself is kept hashed, and differently in each room, so it links no two. */
export function deviceIn(code: string, device: string | undefined): string | undefined {
  return device && hashOf(`${code}/${device}`).slice(0, 16);
}

/** The codes to try for a founder's room. Sent again, their hello finds the room that it made. */
export function codeFor(key: string, attempt: number): string {
  const lot = diceFrom(key)(`code/${attempt}`);
  return range(CODE_LENGTH)
    .map(() => CODE_LETTERS[lot.below(CODE_LETTERS.length)])
    .join("");
}
