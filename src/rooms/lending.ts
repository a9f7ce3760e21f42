// Players who use a neighbour's phone. The phone's token opens a connection for each of them, so
// every seat still has a feed of its own.
import type { Fact } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { isLiving, memberOf, memberWithKey, mustHost, mustSteer, narratorOf } from "./members.ts";
import { refuse } from "./refusals.ts";
import type { Member, MemberId, Room } from "./room.ts";

/** Whom a connection is: the member with its key or, with `as`, one who borrows their phone. */
export function memberFor(room: Room, key: string, as?: MemberId | null): Member | undefined {
  const owner = memberWithKey(room, key);
  if (!owner || typeof as !== "number") return owner;
  return room.members.find(({ id, borrows }) => id === as && borrows === owner.id);
}

export function borrowersOf(room: Room, phone: MemberId): Member[] {
  return room.members.filter(({ borrows }) => borrows === phone);
}

/** Whether a member holds a working phone of their own. */
export function hasOwnPhone({ key, borrows }: Member): boolean {
  return key !== null && borrows === null;
}

/** The console shows every role, so it opens on no phone that a living player uses. */
export function mayHoldConsole(room: Room, member: Member): boolean {
  return hasOwnPhone(member) && !borrowersOf(room, member.id).some(({ id }) => isLiving(room, id));
}

/** A screen has no name, and is never lent: the whole room can see it. */
export function mustLend(room: Room, phone: MemberId, newcomers: number): void {
  const lender = memberOf(room, phone);
  if (lender.name === null || !hasOwnPhone(lender)) throw refuse("cannot-lend");
  if (borrowersOf(room, phone).length + newcomers > LIMITS.borrowers) throw refuse("phone-full");
}

/** Only a host can put a seat on another phone, since whoever holds it can see that card. */
export function lend(room: Room, by: Member, id: MemberId, phone: MemberId | null): Fact[] {
  const member = memberOf(room, id);
  const isTakingBack = member === by && phone === null && member.key !== null;
  if (!isTakingBack) mustSteer(room, by);
  if (member.borrows === phone) return [];
  if (phone === null) return [{ type: "lent", member: id, phone }];

  if (member.name === null || member.bot || member.gone) throw refuse("cannot-borrow");
  if (id === phone) throw refuse("cannot-lend");
  if (id === room.narrator || id === narratorOf(room)) throw refuse("narrator-shares");
  // Whoever used the phone that has died needs another too.
  const moving = [member, ...borrowersOf(room, id)];
  // A host's powers go with their seat, so a narrator may not move a host.
  if (moving.some(({ host }) => host)) mustHost(by);
  mustLend(room, phone, moving.length);
  return moving.map((each) => ({ type: "lent", member: each.id, phone }));
}
