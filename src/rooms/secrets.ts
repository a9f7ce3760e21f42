// Who has been shown whose secrets in this match, which bars them from any other seat. Leaving must
// not wipe that, so it is kept under all that a person can be known by: place, name and browser.
import type { Seat } from "../engine/game.ts";
import { borrowersOf } from "./lending.ts";
import { areDeadPlaying, inPlay, isAlive, seatOf, viewerOf } from "./members.ts";
import { likeness } from "./names.ts";
import type { Member, Room, Seen } from "./room.ts";

/** Far more than a party makes. Past it, changing names for ever no longer grows the room. */
const MOST_MARKS = 1000;

const PLACE = "member ";
const placeOf = ({ id }: Member): string => PLACE + id;

function marksOf(member: Member): string[] {
  const { name, device } = member;
  const marks = [placeOf(member), name && `name ${likeness(name)}`, device && `device ${device}`];
  return marks.filter((mark) => mark !== null);
}

function together(all: readonly Seen[]): Seen {
  return {
    held: [...new Set(all.flatMap(({ held }) => held))],
    lent: [...new Set(all.flatMap(({ lent }) => lent))],
  };
}

function seenBy({ sitting }: Room, member: Member): Seen {
  return together(marksOf(member).flatMap((mark) => sitting?.seen[mark] ?? []));
}

function shownNow(room: Room, { id }: Member): Seen {
  const held = [seatOf(room, id), viewerOf(room, id)].filter((viewer) => viewer !== null);
  return { held, lent: borrowersOf(room, id).flatMap((other) => seatOf(room, other.id) ?? []) };
}

const isEmpty = ({ held, lent }: Seen): boolean => held.length + lent.length === 0;

/** After any change in who is here, what they are called, or what they are shown. */
export function noteSecrets(room: Room): Room {
  const { sitting } = room;
  if (!sitting) return room;
  // An id is never given out again, so the mark of one who has gone can match nobody.
  const here = new Set(room.members.map(placeOf));
  const seen = Object.fromEntries(
    Object.entries(sitting.seen).filter(([mark]) => !mark.startsWith(PLACE) || here.has(mark)),
  );
  const count = Object.keys(seen).length;
  for (const member of room.members.filter(({ bot }) => !bot)) {
    const all = together([seenBy(room, member), shownNow(room, member)]);
    if (isEmpty(all)) continue;
    // Filling the list must not let the next to be handed a seat go unmarked.
    const hasSpace = count < (placeOf(member) in seen ? MOST_MARKS : 2 * MOST_MARKS);
    for (const mark of marksOf(member)) {
      if (hasSpace || mark in seen || mark === placeOf(member)) seen[mark] = all;
    }
  }
  return { ...room, sitting: { ...sitting, seen } };
}

export function hasSeenSecrets(room: Room, member: Member): boolean {
  return !isEmpty(seenBy(room, member));
}

/** Whether this member, or another tab of their browser, has a seat that may still move. */
export function isStillPlaying(room: Room, { id, device }: Member): boolean {
  const sitting = inPlay(room);
  const isSamePerson = (other: Member): boolean =>
    other.id === id || (device !== null && other.device === device && !other.gone);
  return room.members.filter(isSamePerson).some((tab) => {
    const seat = seatOf(room, tab.id);
    return sitting && seat !== null && (isAlive(sitting, seat) || areDeadPlaying(sitting));
  });
}

/** A player who lent their phone while they held a seat may have that seat back. */
export function knowsTooMuch(room: Room, member: Member, seat: Seat): boolean {
  const { held, lent } = seenBy(room, member);
  return (held.length > 0 ? held : lent).some((viewer) => viewer !== seat);
}
