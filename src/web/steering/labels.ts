import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { steeringText } from "../../text/app/steering/index.ts";
import { currentLanguage } from "../look/language.ts";

/** A member's name, or for one with none, their number among those. */
export function labelOf({ room }: Connection, member: MemberView): string {
  const nameless = room.members.filter(({ name }) => name === null);
  return member.name ?? steeringText[currentLanguage()].watcher(nameless.indexOf(member) + 1);
}

/** Whether they hold a seat that is still in the game. The host knows this as anyone does. */
export function isStillPlaying({ view }: Connection, { seat }: MemberView): boolean {
  return view?.result === null && seat !== null && view.players[seat]?.alive === true;
}
