import type { Entry } from "../rooms/entry.ts";
import type { MemberId } from "../rooms/room.ts";

export interface Attendance {
  /** The members connected to other servers that are still alive. */
  readonly elsewhere: readonly MemberId[];
  /**
   * The last moment at which any server is known to have had the room open: its last heartbeat,
   * or when it let the room go. Null if none is known, and the present if one has it open now.
   */
  readonly heldUntil: number | null;
}

/** A stretch in which this server could store nothing: its database was down, or it was asleep. */
export interface Lapse {
  readonly from: number;
  readonly until: number;
}

export interface FiledMatch {
  readonly number: number;
  readonly text: string;
}

/**
 * What spares reading a whole log: a room as it once stood, and a line for each match finished by
 * then. Both can be made again from the log, so a backup leaves them out.
 */
export interface Snapshots {
  load(code: string): Promise<string | null>;
  /** Replaces the room's snapshot, and any matches of the same numbers: all of it or none. */
  save(code: string, snapshot: string, matches: readonly FiledMatch[]): Promise<void>;
  /** The texts of so many matches whose numbers are below `before`, newest first. */
  games(code: string, before: number, most: number): Promise<readonly string[]>;
}

/** Where rooms' logs are kept. A method that cannot do its work rejects. */
export interface Store {
  /** Whether other servers write here too, so that a room in memory may be behind. */
  readonly shared: boolean;
  /** Without them, opening a room reads all of its log. */
  readonly snapshots?: Snapshots;

  /** Resolves when a room had best decide its next entry, so that busy rooms write together. */
  turn?(code: string): Promise<void> | undefined;
  /**
   * Stores an entry for good at a position, counted from 0, and only then resolves.
   * False means that the position was taken, and nothing was stored.
   */
  append(code: string, position: number, entry: Entry): Promise<boolean>;
  /** A room's entries from a position up to another, or to the end; none if there is no such room. */
  read(code: string, from: number, until?: number): Promise<readonly Entry[]>;
  /** Calls back when another server may have changed a room's log or attendance. */
  subscribe(listener: (code: string) => void): () => void;

  /**
   * Says that this server has a room open, and who is connected to it here; null lets the room go.
   * It is a lease, outside the log: it lapses when the server's heartbeat stops.
   */
  attend(code: string, members: readonly MemberId[] | null): Promise<void>;
  attendance(code: string): Promise<Attendance>;
  /** The latest lapse, which may not be over. When it ends, subscribers hear of every open room. */
  lapse?(): Lapse | null;
}
