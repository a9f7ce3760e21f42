// A room as far as its log has been read, and when that is worth a snapshot.
import type { Entry, Fact } from "../rooms/entry.ts";
import type { PastMatch, Room } from "../rooms/room.ts";
import type { Snapshot } from "./snapshot.ts";

/** A finished match, and the positions in the log between which it lies. */
export interface LoggedMatch extends PastMatch {
  readonly from: number;
  readonly until: number;
}

/** Work is counted in moves. A snapshot is taken once it would spare about one match's. */
const WORTH_SPARING = 100;

export class Fold {
  room: Room | null = null;
  length = 0;
  lastEntryAt = 0;
  /** The same, but for entries that only give timers back the time that a server slept. */
  lastUsedAt = 0;
  /** The position of each deal since the last snapshot, by its match's number. */
  #deals = new Map<number, number>();
  /** The work of opening the room, from the last snapshot. */
  #work = 0;

  /** Takes the room that one more entry leads to. */
  add(room: Room, entry: Entry): void {
    if (room.matches !== this.room?.matches) this.#deals.set(room.matches, this.length);
    this.room = room;
    this.lastEntryAt = entry.at;
    if (entry.facts.some(({ type }) => type !== "slept")) this.lastUsedAt = entry.at;
    for (const fact of entry.facts) this.#work += workOf(fact);
    this.length++;
  }

  /** The finished matches that are in no snapshot yet, oldest first. */
  get unfiled(): LoggedMatch[] {
    return (this.room?.past ?? []).map((past) => ({
      ...past,
      from: this.#deals.get(past.finished.number) ?? 0,
      until: this.#deals.get(past.finished.number + 1) ?? this.length,
    }));
  }

  /** A larger room waits for a larger saving, so that writing snapshots stays linear too. */
  get wantsSnapshot(): boolean {
    const size = this.room ? sizeOf(this.room) : 0;
    return this.#work - size >= WORTH_SPARING + size / 4;
  }

  /** Without the unfiled matches, which are stored beside it. The next is not wanted for a while. */
  takeSnapshot(room: Room): Snapshot {
    const { length, lastEntryAt, lastUsedAt } = this;
    const lastDeal = this.#deals.get(room.matches) ?? 0;
    this.#work = sizeOf(room);
    return { room: { ...room, past: [] }, length, lastDeal, lastEntryAt, lastUsedAt };
  }

  startFrom({ room, length, lastDeal, lastEntryAt, lastUsedAt }: Snapshot): void {
    this.room = room;
    this.length = length;
    this.lastEntryAt = lastEntryAt;
    this.lastUsedAt = lastUsedAt;
    this.#deals = new Map([[room.matches, lastDeal]]);
    this.#work = sizeOf(room);
  }
}

function workOf(fact: Fact): number {
  if (fact.type === "played") return fact.moves.length;
  return fact.type === "dealt" || fact.type === "undone" ? 10 : 1;
}

/** The work of opening a room from a snapshot of it. */
function sizeOf({ sitting, chat, tally }: Room): number {
  const moves = (sitting?.match.last.count ?? 0) + (sitting?.firstLeg?.last.count ?? 0);
  return moves + (chat.length + tally.names.size) / 10;
}
