// One room's log, and the room that it folds to. Store first: only then does the room change.
import { at } from "../engine/plain.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Entry, Fact } from "../rooms/entry.ts";
import { evolve } from "../rooms/evolve.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Room } from "../rooms/room.ts";
import type { Services } from "./services.ts";

export type Decide = (room: Room | null, now: number) => readonly Fact[];

/** A write failed, and whether it was stored cannot be told. Its sender must ask again later. */
export class InDoubt extends Error {}

export class Log {
  room: Room | null = null;
  lastEntryAt = 0;
  /** The same, but for entries that only give timers back the time that a server slept. */
  lastUsedAt = 0;
  readonly #code: string;
  readonly #services: Services;
  #length = 0;
  /** The position of each deal. */
  readonly #deals: number[] = [];
  /** The store may hold entries that the room does not: at first, and after a failed write. */
  #mayBeBehind = true;

  constructor(code: string, services: Services) {
    this.#code = code;
    this.#services = services;
  }

  /** Reads what others have written, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    const { store, report } = this.#services;
    if (!store.shared && !this.#mayBeBehind) return false;
    const entries = await this.#read(this.#length);
    try {
      for (const entry of entries) this.#keep(evolve(this.room, entry), entry);
    } catch (error) {
      report(error, this.#code);
      throw refuse("room-damaged");
    }
    this.#mayBeBehind = false;
    return entries.length > 0;
  }

  /** The entries of one match, by its number, up to the next deal. */
  entriesOf(match: number): Promise<readonly Entry[]> {
    return this.#read(at(this.#deals, match - 1), this.#deals[match] ?? this.#length);
  }

  /** Decides and stores. Whoever loses a race for the next position catches up and decides anew. */
  async commit(decide: Decide, by?: Entry["by"]): Promise<void> {
    const { store, time } = this.#services;
    if (this.#mayBeBehind) await this.#settleDoubt();
    for (;;) {
      const now = time.now();
      let facts: readonly Fact[];
      try {
        facts = decide(this.room, now);
      } catch (error) {
        // Another server may already have stored what makes this command right.
        if (error instanceof Refusal && store.shared && (await this.#settleDoubt())) continue;
        throw error;
      }
      if (facts.length === 0) return;
      const entry: Entry = by ? { at: now, by, facts } : { at: now, facts };
      const room = evolve(this.room, entry);
      if (await this.#append(entry)) return this.#keep(room, entry);
    }
  }

  #read(from: number, until?: number): Promise<readonly Entry[]> {
    const { store, report } = this.#services;
    return store.read(this.#code, from, until).catch((error: unknown) => {
      report(error, this.#code);
      throw refuse(error instanceof SyntaxError ? "room-damaged" : "store-down");
    });
  }

  /** False if the room has moved on and the decision must be made again. */
  async #append(entry: Entry): Promise<boolean> {
    const { store, report } = this.#services;
    try {
      if (await store.append(this.#code, this.#length, entry)) return true;
    } catch (error) {
      report(error, this.#code);
    }
    // Even a write that failed may have been stored, and only the log can say.
    this.#mayBeBehind = true;
    if (await this.#settleDoubt()) return false;
    throw refuse("not-saved");
  }

  async #settleDoubt(): Promise<boolean> {
    try {
      return await this.catchUp();
    } catch (cause) {
      throw new InDoubt("The store cannot be read", { cause });
    }
  }

  #keep(room: Room, entry: Entry): void {
    if (room.matches > this.#deals.length) this.#deals.push(this.#length);
    this.room = room;
    this.lastEntryAt = entry.at;
    if (entry.facts.some(({ type }) => type !== "slept")) this.lastUsedAt = entry.at;
    this.#length++;
  }
}
