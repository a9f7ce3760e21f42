// Who won, and why.

import type { EventOf, MafiaEvent } from "../../games/mafia/events.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import { PLAIN_ROLE, type RoleId } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { mafiaEventsText } from "../messages/mafia-events.ts";
import { castOf, type Seated } from "./cast.ts";

type Ended = EventOf<"ended">;
type Finished = Seated & { readonly events: readonly MafiaEvent[] };

/** "Victory for the town", as a heading. It is empty until the game is over. */
export function victoryOf(language: Language, view: Finished): string {
  const ended = view.events.findLast((event) => event.type === "ended");
  if (!ended) return "";
  return say(mafiaEventsText[language].headlines[kindOf(ended)], valuesOf(language, view, ended));
}

/** Why the game ended, and who else has won it. */
export function causeOf(language: Language, view: Finished): string {
  const ended = view.events.findLast((event) => event.type === "ended");
  return ended ? joined(language, "sentences", reasonsFor(language, view, ended)) : "";
}

export function endingSentences(language: Language, seated: Seated, ended: Ended): string[] {
  const victory = mafiaEventsText[language].events.ended[kindOf(ended)];
  return [say(victory, valuesOf(language, seated, ended)), ...reasonsFor(language, seated, ended)];
}

/** Whoever has won alone, if anyone. */
export function loneWinner(
  language: Language,
  seated: Seated,
  { cause }: Ended,
): { readonly name: string; readonly role: RoleId } | undefined {
  const seat = seated.players.findIndex(({ role }) => role && ROLES[role].winsBy === cause);
  const role = seated.players[seat]?.role;
  return role && { name: castOf(language, seated).who(seat), role };
}

function kindOf({ side }: Ended): "side" | "alone" | "nobody" {
  return side === "alone" || side === "nobody" ? side : "side";
}

function reasonsFor(language: Language, seated: Seated, ended: Ended): string[] {
  const { causes, alsoWon } = mafiaEventsText[language];
  const { names, who } = castOf(language, seated);
  const winsOut = (role: RoleId): boolean => ROLES[role].whenLynched === "wins";
  // Such a player may also have won as a lover, and is then still alive.
  const martyrs = seated.players.flatMap(({ role, alive }, seat) =>
    role && winsOut(role) && !alive && seated.result?.winners.includes(seat)
      ? [alsoWon({ name: who(seat), role: names[role].one })]
      : [],
  );
  return [say(causes[ended.cause], valuesOf(language, seated, ended)), ...martyrs];
}

function valuesOf(
  language: Language,
  seated: Seated,
  ended: Ended,
): Record<"side" | "name" | "role" | "mafia" | "town" | "plain", string> {
  const { names } = castOf(language, seated);
  const winner = loneWinner(language, seated, ended);
  return {
    ...names.sides,
    side: names.sides[ended.side],
    name: winner?.name ?? "",
    role: winner ? names[winner.role].one : "",
    plain: names[PLAIN_ROLE].many,
  };
}
