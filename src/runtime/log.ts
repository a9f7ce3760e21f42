// One room's log, and the room that it folds to. Store first: only then does the room change.
import { Refusal } from "../engine/refusal.ts";
import type { Entry, Fact } from "../rooms/entry.ts";
import { evolve } from "../rooms/evolve.ts";
import { refuse } from "../rooms/refusals.ts";
import type { Room } from "../rooms/room.ts";
import { bytesOf } from "./bill.ts";
import { Fold, type LoggedMatch } from "./fold.ts";
import type { Services } from "./services.ts";
import { readSnapshot, writeSnapshot } from "./snapshot.ts";
import type { Turns } from "./turns.ts";

export type Decide = (room: Room | null, now: number) => readonly Fact[];

/** A write failed, and whether it was stored cannot be told. Its sender must ask again later. */
export class InDoubt extends Error {}

const ENTRIES_AT_ONCE = 250;

export class Log extends Fold {
  readonly #code: string;
  readonly #services: Services;
  readonly #turns: Turns;
  readonly #expect: (room: Room) => void;
  /** The store may hold entries that the room does not: at first, and after a failed write. */
  #mayBeBehind = true;

  /** `expect` is told of each room that is about to be stored. */
  constructor(code: string, services: Services, turns: Turns, expect: (room: Room) => void) {
    super();
    this.#expect = expect;
    this.#code = code;
    this.#services = services;
    this.#turns = turns;
  }

  /** Reads what others have written, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    if (!this.#services.store.shared && !this.#mayBeBehind) return false;
    const known = this.length;
    if (known === 0) await this.#loadSnapshot();
    for await (const entries of this.pages(this.length, Infinity)) {
      await this.#turns
        .each(entries, (entry) => this.add(evolve(this.room, entry), entry))
        .catch((error) => this.#fail(error, "room-damaged"));
      if (this.wantsSnapshot) await this.#saveSnapshot();
    }
    this.#mayBeBehind = false;
    return this.length > known;
  }

  /** The entries between two positions, a few at a time. */
  async *pages(from: number, until: number): AsyncGenerator<readonly Entry[]> {
    const { store } = this.#services;
    for (let start = from; start < until; start += ENTRIES_AT_ONCE) {
      const end = Math.min(until, start + ENTRIES_AT_ONCE);
      const entries = await this.#reading(store.read(this.#code, start, end));
      yield entries;
      if (entries.length < ENTRIES_AT_ONCE) return;
    }
  }

  /** So many of the finished matches whose numbers are below `before`, newest first. */
  async matchesBefore(before: number, most: number): Promise<LoggedMatch[]> {
    const recent = this.unfiled.filter(({ finished }) => finished.number < before).reverse();
    const { snapshots } = this.#services.store;
    if (!snapshots || recent.length >= most) return recent.slice(0, most);
    // Another server may have filed some that this one holds too, or has yet to read.
    const first = this.room?.past[0]?.finished.number ?? this.#firstUnbanked;
    const filed = snapshots.games(this.#code, Math.min(before, first), most - recent.length);
    const texts = await this.#reading(filed);
    return [...recent, ...texts.map((text): LoggedMatch => JSON.parse(text))];
  }

  /** Decides and stores. Whoever loses a race for the next position catches up and decides anew. */
  async commit(decide: Decide, by?: Entry["by"]): Promise<void> {
    const { store, time } = this.#services;
    if (this.#mayBeBehind) await this.#settleDoubt();
    if (this.wantsSnapshot) await this.#saveSnapshot();
    for (;;) {
      let decided: [Room, Entry] | null;
      try {
        decided = await this.#turns.run(() => this.#decide(decide, by));
      } catch (error) {
        // Another server may already have stored what makes this command right.
        if (error instanceof Refusal && store.shared && (await this.#settleDoubt())) continue;
        throw error;
      }
      if (!decided) return;
      const [room, entry] = decided;
      if (!(await this.#append(entry))) continue;
      this.#turns.share?.stored(bytesOf(entry), time.now());
      return this.add(room, entry);
    }
  }

  get #firstUnbanked(): number {
    const { matches = 0, sitting } = this.room ?? {};
    return sitting ? matches : matches + 1;
  }

  #decide(decide: Decide, by: Entry["by"]): [Room, Entry] | null {
    const at = this.#services.time.now();
    const facts = decide(this.room, at);
    if (facts.length === 0) return null;
    const entry: Entry = by ? { at, by, facts } : { at, facts };
    const room = evolve(this.room, entry);
    this.#expect(room);
    return [room, entry];
  }

  /** False if the room has moved on and the decision must be made again. */
  async #append(entry: Entry): Promise<boolean> {
    const { store, report } = this.#services;
    try {
      if (await store.append(this.#code, this.length, entry)) return true;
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

  /** The log is the truth, so a snapshot that cannot be read or written costs only time. */
  async #loadSnapshot(): Promise<void> {
    const { store, report } = this.#services;
    const text = store.snapshots && (await this.#reading(store.snapshots.load(this.#code)));
    try {
      const snapshot = text && (await readSnapshot(text, this.#turns));
      if (snapshot) this.startFrom(snapshot);
    } catch (error) {
      report(error, this.#code);
    }
  }

  async #saveSnapshot(): Promise<void> {
    const { store, report } = this.#services;
    if (!store.snapshots || !this.room) return;
    const matches = this.unfiled.map((match) => ({
      number: match.finished.number,
      text: JSON.stringify(match),
    }));
    const snapshot = this.takeSnapshot(this.room);
    try {
      const text = await this.#turns.run(() => writeSnapshot(snapshot));
      await store.snapshots.save(this.#code, text, matches);
      this.startFrom(snapshot);
    } catch (error) {
      report(error, this.#code);
    }
  }

  #reading<T>(read: Promise<T>): Promise<T> {
    return read.catch((error) =>
      this.#fail(error, error instanceof SyntaxError ? "room-damaged" : "store-down"),
    );
  }

  #fail(error: unknown, reason: "room-damaged" | "store-down"): never {
    this.#services.report(error, this.#code);
    throw refuse(reason);
  }
}
