// What a room costs in disk and memory, which addresses pay for it, and when they may add no more.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Command } from "../rooms/command.ts";
import { LIMITS } from "../rooms/limits.ts";
import { inPlay, maySteer } from "../rooms/members.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Member, Room } from "../rooms/room.ts";
import type { Share } from "./share.ts";
import type { Visitor } from "./visitors.ts";

/**
 * How much of a limit each kind of need may use. Guests stop short of it, so that none can keep the
 * host from dealing, and a game in play may run over it, so that it can be finished.
 */
const PARTS = {
  guest: { share: 0.75, log: 1 },
  // A full room must still let people in to see its results.
  joining: { share: 0.75, log: 1.25 },
  host: { share: 1, log: 1 },
  finishing: { share: 1.25, log: 1.25 },
  // Nobody leaves more often than they have joined.
  leaving: { share: Infinity, log: Infinity },
} as const;

export type Need = keyof typeof PARTS;

export function needOf(room: Room, member: Member, { type }: Command): Need {
  if (type === "leave") return "leaving";
  if (type === "play" || type === "regrouped" || type === "take-over") return "finishing";
  const isTalk = type === "say" || type === "exclaim";
  if (isTalk || !maySteer(room, member)) return "guest";
  return inPlay(room) && type !== "deal-again" ? "finishing" : "host";
}

export function hasSpace(
  need: Need,
  entries: number,
  share: Share | undefined,
  now: number,
): boolean {
  return entries < LIMITS.logEntries * PARTS[need].log && hasShare(need, share, now);
}

export function mustHaveSpace(
  need: Need,
  entries: number,
  share: Share | undefined,
  now: number,
): void {
  if (!hasShare(need, share, now)) throw refuse("share-used");
  if (!hasSpace(need, entries, share, now)) throw refuse("log-full");
}

function hasShare(need: Need, share: Share | undefined, now: number): boolean {
  return !share || Math.max(share.diskUsed(now), share.memoryUsed) < PARTS[need].share;
}

/** Coming back stores nothing, so only memory can keep a member out. */
export function mustHaveMemory(share: Share | undefined): void {
  if (share && share.memoryUsed >= PARTS.finishing.share) throw refuse("share-used");
}

export function bytesOf(value: unknown): number {
  return utf8ToBytes(JSON.stringify(value)).length;
}

/** Bytes of memory: each is near the most that such a thing can take. */
const WEIGHTS = {
  room: 30_000,
  member: 4000,
  move: 1000,
  chatLine: 800,
  name: 1000,
  connection: 4000,
  /** A connection keeps the last view that it was sent, and a narrator's has every seat's moves. */
  seatInView: 500,
  moveInView: 100,
} as const;

function weightOf(room: Room, visitors: readonly Visitor[]): number {
  const { members, chat, tally, sitting } = room;
  const seats = sitting?.seats.length ?? 0;
  const moves = (sitting?.spent.all ?? 0) + (sitting?.firstLeg?.last.count ?? 0);
  const consoles = visitors.filter(({ member }) => member === sitting?.narrator).length;
  return (
    WEIGHTS.room +
    WEIGHTS.member * members.length +
    WEIGHTS.move * moves +
    WEIGHTS.chatLine * chat.length +
    WEIGHTS.name * tally.names.size +
    (WEIGHTS.connection + WEIGHTS.seatInView * seats) * visitors.length +
    WEIGHTS.moveInView * seats * seats * consoles
  );
}

/** A room's memory is held against whoever made it grow, until it shrinks or is let go. */
export class Bill {
  /** Pays for bots and timers: the last host or narrator to be heard from, or whoever came first. */
  sponsor: Share | undefined;
  readonly #held = new Map<Share, number>();
  #bytes = 0;

  hold(room: Room, visitors: readonly Visitor[], share: Share): void {
    const bytes = weightOf(room, visitors);
    if (bytes > this.#bytes) this.#add(share, bytes - this.#bytes);
    else if (bytes < this.#bytes) this.#shrinkTo(bytes / this.#bytes);
    this.#bytes = bytes;
  }

  release(): void {
    this.#shrinkTo(0);
    this.#bytes = 0;
  }

  #shrinkTo(part: number): void {
    for (const [share, held] of this.#held) this.#add(share, Math.floor(held * part) - held);
  }

  #add(share: Share, bytes: number): void {
    const held = (this.#held.get(share) ?? 0) + bytes;
    share.heldBytes += bytes;
    if (held > 0) this.#held.set(share, held);
    else this.#held.delete(share);
  }
}
