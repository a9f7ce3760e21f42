// The one way out of the server. Joining, reconnecting and updating all send the difference
// between what a connection was last shown, at first nothing, and what its member may know now.

import { eventsOf, lastShared, type MatchState, type Played, viewOf } from "../engine/match.ts";
import { isObject } from "../engine/plain.ts";
import type { Done, Outlook, Update } from "../protocol/frames.ts";
import { diff, type Patch } from "../protocol/patch.ts";
import { withoutUsual } from "../protocol/usual.ts";
import { type Hearer, heardSince, isSpectator } from "../rooms/chat.ts";
import { viewerOf } from "../rooms/members.ts";
import type { Member, Room } from "../rooms/room.ts";
import { meOf, type RoomView, tableMeOf } from "../rooms/view.ts";
import { type Bulletin, updateFrom } from "./bulletin.ts";

/** Events travel beside the view, so that late in a game a frame is no larger than early. */
const NO_EVENTS: readonly never[] = [];

/** A room at one moment, as every connection is about to be shown it. */
export interface Showing {
  readonly room: Room;
  readonly shared: RoomView;
  /** Only the game's scenes and events can have changed since the last showing. */
  readonly isStill: boolean;
  readonly bulletin: Bulletin | null;
  readonly now: number;
}

/** Whose secrets a connection is being shown, and of which deal or undo. */
interface Standpoint extends Hearer {
  readonly era: string | null;
}

export class Feed {
  #count = 0;
  #standpoint: Standpoint | null = null;
  #outlook: Outlook | null = null;
  /** After bulletins, the client's view is of this match, and the outlook's is of an earlier one. */
  #relayed: MatchState | null = null;
  #last: Played | null = null;
  #lastSaid = 0;
  /** A shared phone shows this between its players, so it holds no secret of its owner's. */
  readonly #isTable: boolean;
  /** A client that cannot take events back is started afresh after an undo. */
  readonly #canDrop: boolean;
  readonly #knowsUsual: boolean;

  /** `accepts` are the additions to the protocol that the client can read. */
  constructor(isTable: boolean, accepts: readonly string[] = []) {
    this.#isTable = isTable;
    this.#canDrop = accepts.includes("drop");
    this.#knowsUsual = accepts.includes("usual");
  }

  /** Whether a bulletin is all that this connection has to be told. */
  follows({ since, privy }: Bulletin): boolean {
    const standpoint = this.#standpoint;
    return this.#last === since && standpoint !== null && !privy.includes(standpoint.viewer);
  }

  /** As `next`, for a bulletin that it follows, and already encoded. */
  relay(bulletin: Bulletin, done?: Done): string | null {
    this.#last = bulletin.match.last;
    if (bulletin.changesView) this.#relayed = bulletin.match;
    return bulletin.fields || done ? updateFrom(bulletin, ++this.#count, done) : null;
  }

  /** The next frame, or null if nothing that this member may know has changed. */
  next(showing: Showing, member: Member, done?: Done): Update | null {
    this.#catchUp();
    const { room, shared, now } = showing;
    const match = room.sitting?.match;
    const viewer = this.#isTable ? null : viewerOf(room, member.id);
    const era = match?.era ?? null;
    const standpoint = { viewer, era, isSpectator: !this.#isTable && isSpectator(room, member) };
    const isSame = isSameStandpoint(this.#standpoint, standpoint);
    const drop = !isSame && match ? this.#takeBack(match, standpoint) : null;
    const isReset = !isSame && drop === null;
    if (!isSame) this.#standpoint = standpoint;
    if (isReset) {
      this.#last = null;
      this.#lastSaid = 0;
    }

    const kept = showing.isStill && isSame ? this.#outlook : null;
    const view = match ? viewOf(match, viewer, NO_EVENTS, kept?.view?.moves) : null;
    const me = kept?.me ?? (this.#isTable ? tableMeOf(room, member) : meOf(room, member));
    const outlook: Outlook = { room: shared, me, view };
    const patch = diff(this.#outlook, outlook);
    const events = match ? eventsOf(match, viewer, this.#last) : NO_EVENTS;
    const lastSaid = room.chat.at(-1)?.number ?? 0;
    const isQuiet = lastSaid === this.#lastSaid;
    const chat = isQuiet ? NO_EVENTS : heardSince(room, standpoint, this.#lastSaid);

    if (isReset || !this.#outlook) this.#outlook = outlook;
    else absorb(this.#outlook, outlook, patch);
    this.#last = match?.last ?? null;
    this.#lastSaid = lastSaid;

    if (isSame && !done && patch.length + events.length + chat.length === 0) return null;
    const update: Update = {
      type: "update",
      n: ++this.#count,
      now: this.#count === 1 ? now : undefined,
      reset: isReset || undefined,
      drop: drop || undefined,
      patch: unlessEmpty(patch),
      events: unlessEmpty(events),
      chat: unlessEmpty(chat),
      done,
    };
    return update.n === 1 && this.#knowsUsual ? { ...update, ...withoutUsual(outlook) } : update;
  }

  #catchUp(): void {
    const match = this.#relayed;
    const outlook = this.#outlook;
    if (!match || !outlook || !this.#standpoint) return;
    const view = viewOf(match, this.#standpoint.viewer, NO_EVENTS, outlook.view?.moves);
    this.#outlook = { room: outlook.room, me: outlook.me, view };
    this.#relayed = null;
  }

  /**
   * After an undo, goes back to the last move that still stands, and counts the events that go.
   * It counts only this viewer's, since a count of moves would tell of secret ones.
   * Null if more has changed than an undo changes.
   */
  #takeBack(match: MatchState, standpoint: Standpoint): number | null {
    const last = this.#last;
    if (!this.#canDrop || !last || !isSameHearer(this.#standpoint, standpoint)) return null;
    this.#last = lastShared(last, match.last);
    return this.#last && eventsOf({ last }, standpoint.viewer, this.#last).length;
  }
}

/**
 * Takes over only the parts that changed. Keeping each fresh outlook whole would have the garbage
 * collector copy it, which costs more than building it did.
 */
function absorb(kept: Outlook, fresh: Outlook, patch: Patch): void {
  for (const [path] of patch) {
    const isInView = path[0] === "view" && path.length > 1;
    if (isInView) carry(path[1], kept.view, fresh.view);
    else carry(path[0], kept, fresh);
  }
}

function carry(key: unknown, to: unknown, from: unknown): void {
  if (typeof key === "string" && isObject(to) && isObject(from)) to[key] = from[key];
}

function isSameStandpoint(was: Standpoint | null, is: Standpoint): boolean {
  return was?.era === is.era && isSameHearer(was, is);
}

function isSameHearer(was: Hearer | null, is: Hearer): boolean {
  return was?.viewer === is.viewer && was.isSpectator === is.isSpectator;
}

function unlessEmpty<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}
