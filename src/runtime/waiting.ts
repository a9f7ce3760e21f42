// Frames that wait for their room's turn are kept parsed, so an address may have only so many.
import { refuse } from "../rooms/refusals.ts";
import type { Share } from "./share.ts";

/**
 * Bytes of memory. `usual` is for what clients do in play, which is one short frame at a time. It
 * is counted apart, so that a neighbour's long or many frames do not keep those out.
 */
export const WAITING_BYTES = { usual: 32_000_000, other: 16_000_000 } as const;

const SHORT_CHARACTERS = 512;
const FRAME_BYTES = 3000;
/** `[{},{},…]` is the worst. */
const BYTES_A_CHARACTER = 25;

const waiting = new WeakMap<Share, Record<keyof typeof WAITING_BYTES, number>>();

/** Throws `too-fast`, or counts a frame until the function that it returns is called. */
export function holdFrame(
  share: Share | undefined,
  characters: number,
  isAlone: boolean,
): (() => void) | undefined {
  if (!share) return undefined;
  const held = waiting.get(share) ?? { usual: 0, other: 0 };
  waiting.set(share, held);
  const kind = isAlone && characters <= SHORT_CHARACTERS ? "usual" : "other";
  const bytes = FRAME_BYTES + BYTES_A_CHARACTER * characters;
  if (held[kind] + bytes > WAITING_BYTES[kind]) throw refuse("too-fast");
  held[kind] += bytes;
  return () => {
    held[kind] -= bytes;
  };
}
