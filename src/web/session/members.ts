import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { currentLanguage } from "../ui/language.ts";

/** A member's name, or for one with none, their number among those. */
export function labelOf({ room }: Connection, member: MemberView): string {
  const nameless = room.members.filter(({ name }) => name === null);
  return (
    member.name ?? hostText[currentLanguage()].watcher({ number: nameless.indexOf(member) + 1 })
  );
}

/** Whether they hold a seat that is still in the game. The host knows this as anyone does. */
export function isStillPlaying({ view }: Connection, { seat }: MemberView): boolean {
  return view?.result === null && seat !== null && view.players[seat]?.alive === true;
}

/** Parlour cannot narrate to a player with no phone: the game would wait for them for ever. */
export function canParlourNarrate(connection: Connection): boolean {
  return connection.room.members.every(
    (member) => member.bot || member.hasDevice || !isStillPlaying(connection, member),
  );
}

/** The member who was dealt a seat, and the one who holds it now: a bot may be standing in. */
export function partiesTo(
  { room, view }: Connection,
  member: MemberView,
): { readonly owner: MemberView; readonly holder: MemberView } {
  const playsFor = ({ seat, bot }: MemberView): string | undefined =>
    bot && seat !== null && !view?.result ? view?.players[seat]?.name : undefined;
  const owner = room.members.find(({ name }) => name === playsFor(member));
  const holder = room.members.find((other) => playsFor(other) === member.name);
  return { owner: owner ?? member, holder: member.seat === null ? (holder ?? member) : member };
}
