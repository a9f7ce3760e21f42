// The one way out of the server. Joining, reconnecting and updating all send the difference
// between what a connection was last shown, at first nothing, and what its member may know now.
import { hears, type Viewer } from "../engine/game.ts";
import { eventsOf, type Link, viewOf } from "../engine/match.ts";
import type { Done, Outlook, Update } from "../protocol/frames.ts";
import { diff } from "../protocol/patch.ts";
import { viewerOf } from "../rooms/members.ts";
import type { ChatLine, Member, Room } from "../rooms/room.ts";
import { meOf, type RoomView } from "../rooms/view.ts";

/** Events travel beside the view, so that late in a game a frame is no larger than early. */
const NO_EVENTS: readonly never[] = [];

interface Shown {
  readonly outlook: Outlook;
  readonly viewer: Viewer;
  readonly era: string | null;
  readonly state: unknown;
  readonly last: Link | null;
  readonly lastSaid: number;
}

export class Feed {
  #shown: Shown | null = null;
  #count = 0;

  /** The next frame, or null if nothing that this member may know has changed. */
  next(room: Room, shared: RoomView, member: Member, now: number, done?: Done): Update | null {
    const match = room.sitting?.match;
    const viewer = viewerOf(room, member.id);
    const era = match?.era ?? null;
    const before = this.#shown;
    const since = before?.era === era && before.viewer === viewer ? before : null;
    const keepsMoves = since && match?.game.keepsMoves?.(since.state, match.state);
    const moves = keepsMoves ? since.outlook.view?.moves : undefined;
    const view = match ? viewOf(match, viewer, NO_EVENTS, moves) : null;
    const outlook: Outlook = { room: shared, me: meOf(room, member), view };

    const patch = diff(before?.outlook ?? null, outlook);
    const events = match ? eventsOf(match, viewer, since?.last) : NO_EVENTS;
    const lastSaid = room.chat.at(-1)?.number ?? 0;
    const chat =
      lastSaid === since?.lastSaid ? NO_EVENTS : heard(room, viewer, since?.lastSaid ?? 0);
    this.#shown = {
      outlook,
      viewer,
      era,
      state: match?.state,
      last: match?.last ?? null,
      lastSaid,
    };

    if (since && !done && patch.length + events.length + chat.length === 0) return null;
    return {
      type: "update",
      n: ++this.#count,
      now: before ? undefined : now,
      reset: since ? undefined : true,
      patch: unlessEmpty(patch),
      events: unlessEmpty(events),
      chat: unlessEmpty(chat),
      done,
    };
  }
}

function heard({ chat }: Room, viewer: Viewer, after: number): ChatLine[] {
  return chat
    .filter(({ number, to }) => number > after && hears(to, viewer))
    .map(({ line }) => line);
}

function unlessEmpty<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}
