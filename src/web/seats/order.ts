import type { Connection } from "../../client/index.ts";
import type { MemberId } from "../../rooms/room.ts";
import type { MemberView } from "../../rooms/view.ts";
import { nextPlayers } from "../session/room.ts";

/** Everyone whom a seating must name: these first, and then the rest as they were. */
export function inOrder({ room }: Connection, first: readonly MemberId[]): MemberView[] {
  const named = room.members.filter(({ name, left }) => name !== null && !left);
  return [
    ...first.flatMap((id) => named.filter((member) => member.id === id)),
    ...named.filter(({ id }) => !first.includes(id)),
  ];
}

/** Those whom a call of seats waits for. Bots have no chair, and come last. */
export function peopleToSeat(connection: Connection): MemberView[] {
  return nextPlayers(connection).filter(({ bot }) => !bot);
}
