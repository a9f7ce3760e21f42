// The order round the table. It is the order of the room's members, which each deal follows.
import type { Fact } from "./entry.ts";
import { memberOf, mustSteer, playersOf } from "./members.ts";
import { refuse } from "./refusals.ts";
import type { Member, MemberId, Room } from "./room.ts";

/** One who has left is still listed until the match is cleared, and may be named or not. */
export function setSeating(room: Room, order: readonly MemberId[]): Fact[] {
  const named = room.members.filter(({ name }) => name !== null);
  const stranger = order.find((id) => !named.some((member) => member.id === id));
  if (stranger !== undefined) throw refuse("seating-stranger", { id: stranger });
  const twice = order.find((id, index) => order.indexOf(id) !== index);
  if (twice !== undefined) throw refuse("seating-twice", { name: memberOf(room, twice).name });
  const missing = named.find(({ id, gone }) => !gone && !order.includes(id));
  if (missing) throw refuse("seating-leaves-out", { name: missing.name });
  return [{ type: "seating-set", order }];
}

/** One more player says "I am next". When the last has, that is the order. */
export function takeSeat(room: Room, by: Member, id: MemberId = by.id): Fact[] {
  const member = memberOf(room, id);
  if (member !== by && member.borrows !== by.id) mustSteer(room, by);
  if (!room.seatCall) throw refuse("no-seat-call");
  if (member.name === null) throw refuse("needs-a-name");
  if (room.seatCall.includes(id)) return [];
  const order = [...room.seatCall, id];
  const isWhole = playersOf(room).every((each) => each.bot || order.includes(each.id));
  return [isWhole ? { type: "seating-set", order } : { type: "seat-call-set", order }];
}

/** Whoever the order does not name comes after, as they were. */
export function seated(room: Room, order: readonly MemberId[]): Room {
  const rest = room.members.filter(({ id }) => !order.includes(id));
  const members = [...order.map((id) => memberOf(room, id)), ...rest];
  return { ...room, members, seatCall: null, isSeated: true };
}
