// A screen that is switched off never says that it has left, so a room could fill up with them.
import { Refusal } from "../engine/refusal.ts";
import type { Fact } from "./entry.ts";
import { evolve } from "./evolve.ts";
import { narratorOf, seatOf } from "./members.ts";
import type { Member, MemberId, Room } from "./room.ts";

/** Decides and, if the room is too full for that, first lets go of onlookers who are long away. */
export function droppingOnlookers(
  room: Room,
  now: number,
  isLongAway: (member: MemberId, now: number) => boolean,
  decide: (room: Room) => readonly Fact[],
): readonly Fact[] {
  try {
    return decide(room);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "room-full") throw error;
    const facts = room.members
      .filter((member) => isOnlooker(room, member) && isLongAway(member.id, now))
      .map(({ id }): Fact => ({ type: "left", member: id }));
    return [...facts, ...decide(evolve(room, { at: now, facts }))];
  }
}

/** One who loses nothing by having to join again. */
function isOnlooker(room: Room, { id, name, host }: Member): boolean {
  const narrates = id === room.narrator || id === narratorOf(room);
  return name === null && !host && !narrates && seatOf(room, id) === null;
}
