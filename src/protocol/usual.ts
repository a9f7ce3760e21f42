// Most of what a first update says of one member is true of them all. Saying that once about
// halves a full room's first frame.
import type { MemberView } from "../rooms/view.ts";
import type { Outlook, Update } from "./frames.ts";

export type Usual = Partial<MemberView>;

const USUAL: Usual = {
  bot: null,
  host: false,
  screen: false,
  hasDevice: true,
  borrows: null,
  connected: true,
  sitsOut: false,
  left: false,
  leaving: false,
  seat: null,
  asksFor: null,
  wins: 0,
};

/** The part of a first update that gives this outlook, with only what is unusual in each member. */
export function withoutUsual(outlook: Outlook): Pick<Update, "patch" | "usual"> {
  const members = outlook.room.members.map((member) =>
    Object.fromEntries(
      Object.entries(member).filter(([key, value]) => USUAL[key as keyof Usual] !== value),
    ),
  );
  return { usual: USUAL, patch: [[[], { ...outlook, room: { ...outlook.room, members } }]] };
}

export function withUsual(outlook: Outlook, usual: Usual): Outlook {
  const members = outlook.room.members.map((member) => ({ ...usual, ...member }));
  return { ...outlook, room: { ...outlook.room, members } };
}
