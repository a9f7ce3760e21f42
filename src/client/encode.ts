// Turns what a program hands in into a frame's text.
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../rooms/limits.ts";

/** Room for what goes round a command in its frame. */
const ENVELOPE_BYTES = 256;

/**
 * Stands for what JSON would throw on, drop or make null, which in a verdict spares the accused.
 * No name, seat, card or switch can be this, so the server refuses it as the library would.
 */
const UNSENDABLE: readonly never[] = [];

export function encode(frame: object): string {
  const path: unknown[] = [];
  const text = JSON.stringify(frame, function (this: unknown, _key, value: unknown) {
    path.length = path.indexOf(this) + 1;
    if (typeof value !== "object" || value === null) return isPlain(value) ? value : UNSENDABLE;
    if (path.includes(value)) return UNSENDABLE;
    if (path.push(value) > LIMITS.frameDepth) throw tooLarge();
    return value;
  });
  // A server hangs up on a frame that is too large, which would then be sent again for ever.
  if (new TextEncoder().encode(text).length + ENVELOPE_BYTES > LIMITS.frameBytes) throw tooLarge();
  return text;
}

function isPlain(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  return !["bigint", "function", "symbol"].includes(typeof value);
}

function tooLarge(): Refusal {
  return new Refusal("too-large", { type: "frame-too-large" }, "That is too large to send.");
}
