// What a room costs in disk and memory, which addresses pay for it, and when they may add no more.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Command } from "../rooms/command.ts";
import { LIMITS } from "../rooms/limits.ts";
import { inPlay, maySteer } from "../rooms/members.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Member, Room, Sitting } from "../rooms/room.ts";
import type { Share } from "./share.ts";
import type { Visitor } from "./visitors.ts";

/**
 * How much of a limit each kind of need may use. Guests stop short of it, so that none can keep the
 * host from dealing, and a game in play may run over it, so that it can be finished.
 */
const PARTS = {
  guest: { share: 0.75, log: 1 },
  // A full room must still let people in to see its results.
  joining: { share: 0.75, log: 1.1 },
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
  room: 50_000,
  member: 6000,
  move: 1000,
  /** On top of that. A move that carries a game forward tells more than a change of mind does. */
  earlyMove: 1200,
  /** With its rules, until it is filed. */
  pastMatch: 25_000,
  chatLine: 2500,
  name: 600,
  nameCharacter: 18,
  /** A name or a device that has been shown a secret. */
  mark: 2000,
  connection: 7000,
  /** A connection keeps the last view that it was sent. */
  seatInView: 300,
  /** Every seat may pick any other, and some roles pick any two. */
  moveInView: 270,
} as const;

/** About as many as a match can have that are not changes of mind. */
const EARLY_MOVES = 5000;

function weightOf(room: Room, visitors: readonly Visitor[]): number {
  const { members, keptOut, past, chat, tally, sitting } = room;
  return (
    WEIGHTS.room +
    WEIGHTS.member * (members.length + keptOut.length) +
    WEIGHTS.pastMatch * past.length +
    WEIGHTS.chatLine * chat.length +
    WEIGHTS.name * tally.names.size +
    WEIGHTS.nameCharacter * tally.nameCharacters +
    WEIGHTS.connection * visitors.length +
    (sitting ? weightOfMatch(sitting, visitors) : 0)
  );
}

function weightOfMatch(sitting: Sitting, visitors: readonly Visitor[]): number {
  const seats = sitting.seats.length;
  const moves = sitting.spent.all + (sitting.firstLeg?.last.count ?? 0);
  // The seats have one list of every move between them, and a narrator another. A second tab may
  // have a whole one too: going by its role would let a refusal tell what that is.
  const secondTabs = visitors.length - new Set(visitors.map(({ member }) => member)).size;
  const isSeatShown = visitors.some(({ member }) => sitting.seats.includes(member));
  const lists = Number(isSeatShown) + Number(sitting.narrator !== null) + secondTabs;
  return (
    WEIGHTS.move * moves +
    WEIGHTS.earlyMove * Math.min(moves, EARLY_MOVES) +
    WEIGHTS.mark * Object.keys(sitting.seen).length +
    WEIGHTS.seatInView * seats * visitors.length +
    WEIGHTS.moveInView * seats * seats * lists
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
