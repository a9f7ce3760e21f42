import type { Connection } from "../../client/index.ts";
import { LIMITS } from "../../rooms/limits.ts";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { currentLanguage } from "../ui/language.ts";
import { borrowersOf, hasPhone, inPlay, nextPlayers } from "./room.ts";

/** A member's name, or for one with none, their number among those. */
export function labelOf({ room }: Connection, member: MemberView): string {
  const alike = room.members.filter(
    ({ name, screen }) => name === null && screen === member.screen,
  );
  const { screen, watcher } = hostText[currentLanguage()];
  return member.name ?? (member.screen ? screen : watcher)({ number: alike.indexOf(member) + 1 });
}

/** The devices that ask for a member's place. One that has been closed since asks no longer. */
export function askersFor({ room }: Connection, member: MemberView): MemberView[] {
  return room.members.filter(({ asksFor, connected }) => connected && asksFor === member.id);
}

/** Whether they hold a seat that is still in the game. The host knows this as anyone does. */
export function holdsLivingSeat({ view }: Connection, { seat }: MemberView): boolean {
  return view?.result === null && seat !== null && view.players[seat]?.alive === true;
}

function canLend({ name, hasDevice, borrows }: MemberView): boolean {
  return name !== null && hasDevice && borrows === null;
}

function placesOn(connection: Connection, phone: MemberView): number {
  return LIMITS.borrowers - borrowersOf(connection, phone.id).length;
}

/** The phones with space for a newcomer, or for a member and whoever shares theirs. */
export function phonesFor(connection: Connection, member?: MemberView): MemberView[] {
  const { members, narrator } = connection.room;
  const needed = 1 + (member ? borrowersOf(connection, member.id).length : 0);
  // A narrator's phone shows the console.
  const barred = [narrator, member?.id, member?.borrows];
  return members.filter(
    (phone) =>
      canLend(phone) && !barred.includes(phone.id) && placesOn(connection, phone) >= needed,
  );
}

/** The people in this game, or else the next, who have no phone to play on. */
function phonelessOf(connection: Connection): MemberView[] {
  const { members, notices } = connection.room;
  const playing = inPlay(connection)
    ? members.filter((member) => holdsLivingSeat(connection, member))
    : nextPlayers(connection);
  // One whose battery died still has a device, which is no use to them if their lender goes.
  const hasLostLender = ({ name, connected, borrows }: MemberView): boolean =>
    inPlay(connection) &&
    !connected &&
    borrows === null &&
    notices.findLast(
      (notice) =>
        (notice.type === "lent" || notice.type === "lending-ended") && notice.name === name,
    )?.type === "lent";
  return playing.filter(
    (member) => !member.bot && !member.left && (!hasPhone(member) || hasLostLender(member)),
  );
}

/** Those whom Parlour, as narrator, would wait for for ever. */
export function strandedOf(connection: Connection): MemberView[] {
  const { narrator, nextNarrator } = connection.room;
  return (inPlay(connection) ? narrator : nextNarrator) === null ? phonelessOf(connection) : [];
}

/** Parlour can narrate if there is a phone, or room on one, for every player. */
export function canParlourNarrate(connection: Connection): boolean {
  const phones = connection.room.members.filter(canLend);
  const places = phones.reduce((sum, phone) => sum + placesOn(connection, phone), 0);
  return !inPlay(connection) || phonelessOf(connection).length <= places;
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
