// The connections to one room, who is present, and the fan-out to them.
import { isSame } from "../engine/plain.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Done, Refused } from "../protocol/frames.ts";
import { memberFor } from "../rooms/lending.ts";
import { LIMITS, LONG_AWAY_MS } from "../rooms/limits.ts";
import { refuse } from "../rooms/refusals.ts";
import type { MemberId, Room } from "../rooms/room.ts";
import { standsStill } from "../rooms/same-step.ts";
import { type RoomView, roomViewOf } from "../rooms/view.ts";
import { bulletinOf } from "./bulletin.ts";
import { Feed, type Showing } from "./feed.ts";
import type { Peer, Services } from "./services.ts";
import type { Turns } from "./turns.ts";

/** One connection that has been let in. */
export interface Visitor {
  readonly peer: Peer;
  readonly member: MemberId;
  readonly key: string;
  /** The member, if they only borrow the phone whose key that is; null for the table's view. */
  readonly as: MemberId | null | undefined;
  readonly sender: string;
}

export function sendRefusal(
  peer: Peer,
  services: Services,
  refusal: Refusal,
  id?: Refused["id"],
  done?: Done,
): void {
  services.refused?.(refusal);
  const { code, reason } = refusal;
  const message = services.explain(reason);
  const frame: Refused = { type: "refused", id, code, reason, message, done };
  peer.send(JSON.stringify(frame));
}

export class Visitors {
  hostAwaySince: number | null = null;
  readonly #services: Services;
  readonly #turns: Turns;
  readonly #feeds = new Map<Visitor, Feed>();
  #elsewhere: readonly MemberId[] = [];
  #connected: ReadonlySet<MemberId> = new Set();
  /** When each of those who went in the last while was last connected. */
  #wentAt: readonly { readonly member: MemberId; readonly at: number }[] = [];
  #last: Showing | null = null;
  #isRecounted = false;

  constructor(services: Services, turns: Turns) {
    this.#services = services;
    this.#turns = turns;
  }

  get visitors(): Visitor[] {
    return [...this.#feeds.keys()];
  }

  get isEmpty(): boolean {
    return this.#feeds.size === 0;
  }

  /** On any server. */
  get connected(): ReadonlySet<MemberId> {
    return this.#connected;
  }

  get here(): MemberId[] {
    return [...new Set(this.visitors.map((visitor) => visitor.member))];
  }

  add(visitor: Visitor): void {
    const tabs = this.visitors.filter(({ member }) => member === visitor.member);
    if (tabs.length >= LIMITS.senders) throw refuse("too-many-tabs");
    this.#feeds.set(visitor, new Feed(visitor.as === null, visitor.peer.accepts));
    this.recount();
  }

  remove(visitor: Visitor): void {
    this.#feeds.delete(visitor);
    this.recount();
  }

  recount(elsewhere: readonly MemberId[] = this.#elsewhere): void {
    const now = this.#services.time.now();
    const connected = new Set([...this.here, ...elsewhere]);
    const stillAway = this.#wentAt.filter(
      ({ member, at }) => !connected.has(member) && now - at < LONG_AWAY_MS,
    );
    const went = [...this.#connected].filter((member) => !connected.has(member));
    this.#wentAt = [...stillAway, ...went.map((member) => ({ member, at: now }))];
    this.#elsewhere = elsewhere;
    this.#connected = connected;
    this.#isRecounted = true;
  }

  /** One who went before this server opened the room counts as long away. */
  readonly isLongAway = (id: MemberId, now: number): boolean =>
    !this.#connected.has(id) &&
    !this.#wentAt.some(({ member, at }) => member === id && now - at < LONG_AWAY_MS);

  /** Shows each connection what has changed for it, and tells one that its command is done. */
  show(room: Room, answered?: Visitor, done?: Done): Promise<void> {
    const others = this.visitors.filter((visitor) => visitor !== answered);
    // With nobody to show, the time from which the host is away must still be noted.
    let showing = this.isEmpty ? this.#showingOf(room) : undefined;
    // Its sender last, so that by the time a command resolves, all others have been sent its effect.
    return this.#turns.each(answered ? [...others, answered] : others, (visitor) => {
      showing ??= this.#showingOf(room);
      this.#showTo(visitor, showing, visitor === answered ? done : undefined);
    });
  }

  #showingOf(room: Room): Showing {
    const now = this.#services.time.now();
    const last = this.#last;
    const isStill = last !== null && !this.#isRecounted && standsStill(last.room, room);
    const shared = isStill ? last.shared : this.#sharedView(room, now);
    const before = isStill && last.room.sitting;
    const bulletin = before && room.sitting ? bulletinOf(before.match, room.sitting.match) : null;
    this.#last = { room, shared, isStill, bulletin, now };
    this.#isRecounted = false;
    return this.#last;
  }

  #showTo(visitor: Visitor, showing: Showing, done?: Done): void {
    const { bulletin } = showing;
    const feed = this.#feeds.get(visitor);
    if (bulletin && feed?.follows(bulletin)) {
      const text = feed.relay(bulletin, done);
      if (text) visitor.peer.send(text);
      return;
    }
    const member = memberFor(showing.room, visitor.key, visitor.as);
    if (member) {
      const update = feed?.next(showing, member, done);
      if (update) visitor.peer.send(JSON.stringify(update));
    } else {
      this.remove(visitor);
      const why = refuse(typeof visitor.as === "number" ? "not-lent" : "kicked-out");
      sendRefusal(visitor.peer, this.#services, why, "hello", done);
      visitor.peer.close();
    }
  }

  #sharedView(room: Room, now: number): RoomView {
    const connected = this.#connected;
    // A host on a borrowed phone cannot reach their menu.
    const isHosted = room.members.some(
      ({ id, host, borrows }) => host && borrows === null && connected.has(id),
    );
    this.hostAwaySince = isHosted ? null : (this.hostAwaySince ?? now);
    // In a kept room whose host has given way, there is nobody to wait a minute for.
    if (room.settings.kept && !room.members.some(({ host }) => host)) this.hostAwaySince = 0;
    const fresh = roomViewOf(room, { connected, hostAwaySince: this.hostAwaySince });
    // The same object as last time spares every feed from comparing it.
    const kept = this.#last?.shared;
    return kept && isSame(kept, fresh) ? kept : fresh;
  }
}
