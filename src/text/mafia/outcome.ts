// Who won, and why.

import type { Seat } from "../../engine/game.ts";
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

/** The name of whoever has won alone, or else nothing. */
export function loneWinner(
  { players }: Seated,
  { cause }: Ended,
): Seated["players"][Seat] | undefined {
  return players.find(({ role }) => role && ROLES[role].winsBy === cause);
}

function kindOf({ side }: Ended): "side" | "alone" | "nobody" {
  return side === "alone" || side === "nobody" ? side : "side";
}

function reasonsFor(language: Language, seated: Seated, ended: Ended): string[] {
  const { causes, alsoWon } = mafiaEventsText[language];
  const { names } = castOf(language, seated);
  const winsOut = (role: RoleId): boolean => ROLES[role].whenLynched === "wins";
  // Such a player may also have won as a lover, and is then still alive.
  const martyrs = seated.players.flatMap(({ name, role, alive }, seat) =>
    role && winsOut(role) && !alive && seated.result?.winners.includes(seat)
      ? [alsoWon({ name, role: names[role].one })]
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
  const winner = loneWinner(seated, ended);
  return {
    ...names.sides,
    side: names.sides[ended.side],
    name: winner?.name ?? "",
    role: winner?.role ? names[winner.role].one : "",
    plain: names[PLAIN_ROLE].many,
  };
}
