// What the screens inside a room share: the connection, and questions about it.
import type { Connection } from "../../client/index.ts";
import type { MemberId, TimedBeat } from "../../rooms/room.ts";
import type { MemberView } from "../../rooms/view.ts";

/** The sheets that the room's frame can open. One is open at a time. */
export type Opened =
  | {
      readonly type: "menu" | "invite" | "rules" | "cards" | "set-up" | "games" | "people" | "name";
    }
  | {
      readonly type: "seats" | "standings" | "last-game";
    }
  | { readonly type: "lending"; readonly id?: MemberId }
  | { readonly type: "member"; readonly id: MemberId };

export interface RoomProps {
  /** It changes in place, and the room is drawn again when it does. */
  readonly connection: Connection;
  readonly open: (sheet: Opened | null) => void;
}

export function isInCharge({ me }: Connection): boolean {
  return me.host || me.narrator;
}

export function inPlay({ view }: Connection): boolean {
  return view !== null && view.result === null;
}

export function memberById({ room }: Connection, id: MemberId | null): MemberView | undefined {
  return room.members.find((member) => member.id === id);
}

export function hostName({ room }: Connection): string | null {
  return room.members.find(({ host, name }) => host && name !== null)?.name ?? null;
}

/** Those who would be dealt in now, in the order of their seats. */
export function nextPlayers({ room }: Connection): MemberView[] {
  return room.members.filter(
    ({ id, name, sitsOut, left }) => name !== null && !sitsOut && !left && id !== room.narrator,
  );
}

/** This player has only bots to play with: in the present match or, in the lobby, the next. */
export function isAlone(connection: Connection): boolean {
  const { me, room, view } = connection;
  const table = view ? room.members.filter(({ seat }) => seat !== null) : nextPlayers(connection);
  const people = table.filter(({ bot }) => !bot);
  return table.length > 1 && people.length === 1 && people[0]?.id === me.id;
}

export function borrowersOf({ room }: Connection, phone: MemberId): MemberView[] {
  return room.members.filter(({ borrows }) => borrows === phone);
}

/** Whether they have a phone to play on, their own or a neighbour's. */
export function hasPhone({ hasDevice, borrows }: MemberView): boolean {
  return hasDevice || borrows !== null;
}

export function isAway(member: MemberView): boolean {
  return member.left || (hasPhone(member) && !member.connected);
}

export function beatNow(connection: Connection): TimedBeat | undefined {
  return connection.room.beats.find(({ endsAt }) => connection.now() < endsAt);
}

/** One of the server's times, on this device's clock. */
export function localTime(connection: Connection, time: number): number {
  return time - connection.now() + Date.now();
}
