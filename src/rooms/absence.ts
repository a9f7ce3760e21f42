// Players who are away when a match is dealt. They sit out until they are next connected.
import type { Fact } from "./entry.ts";
import { borrowersOf } from "./lending.ts";
import { memberWithKey, playersOf } from "./members.ts";
import type { Member, MemberId, Room } from "./room.ts";

function sittingOut(members: readonly Member[], sitsOut: Member["sitsOut"]): Fact[] {
  return members.map(({ id }) => ({ type: "member-changed", member: id, changes: { sitsOut } }));
}

/** Whoever has come back, left or chosen to sit out since the host was asked is passed over. */
export function leaveOut(
  room: Room,
  ids: readonly MemberId[],
  connected: ReadonlySet<MemberId> = new Set(),
): Fact[] {
  const isAway = ({ id, bot, borrows }: Member): boolean =>
    ids.includes(id) && !bot && !connected.has(id) && !connected.has(borrows ?? id);
  return sittingOut(playersOf(room).filter(isAway), "while-away");
}

/** A phone that comes back brings those who share it. */
export function onReturn(room: Room, key: string): Fact[] {
  const owner = memberWithKey(room, key);
  const here = owner ? [owner, ...borrowersOf(room, owner.id)] : [];
  const missed = here.filter(({ sitsOut }) => sitsOut === "while-away");
  return sittingOut(missed, false);
}
