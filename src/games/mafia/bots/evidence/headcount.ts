// The game has gone on after each round of deaths, which rules out the worlds in which it would
// have ended. Where the dead keep their secrets, this is how a table learns that it has caught
// nobody yet.
import { at, range } from "../../../../engine/plain.ts";
import { endingOf } from "../../ending.ts";
import type { MafiaView } from "../../parts.ts";
import { hasEffect, ROLES } from "../../roles/index.ts";
import { rolesIn } from "../../rules.ts";
import type { History } from "../history.ts";
import type { Knowledge } from "../knowledge.ts";
import { mayTurn } from "../traits.ts";
import type { Evidence } from "../worlds.ts";

/** Finite, so that sampling can climb out of an impossible world a step at a time. */
const IMPOSSIBLE = -60;

export function headcountEvidence(
  { rules, deck, players }: MafiaView,
  { deaths, respites, showdown }: History,
  { packSize, roles }: Knowledge,
): Evidence {
  const cast = rolesIn(deck);
  // C23: a serial killer keeps any game going, and lovers or converts upset the count.
  const isKeptGoing = cast.some(
    (role) =>
      ROLES[role].winsBy === "outlasting" && !deaths.some(({ seat }) => roles[seat] === role),
  );
  const isByNumbers = !cast.some(
    (role) => hasEffect(role, "link") || mayTurn(role) || ROLES[role].winsBy === "outlasting",
  );
  if (isKeptGoing || deaths.every(({ seat }) => at(players, seat).shown)) return () => 0;
  const fits = deaths.map((_, index) =>
    range(packSize + 1).map((mafia) => {
      const dead = index + 1;
      if (dead === showdown?.deaths) return mafia === showdown.mafia;
      if (!respites.has(dead)) return true;
      if (!isByNumbers) return mafia > 0;
      const town = players.length - dead - mafia;
      const due = endingOf(rules.ending, { mafia, town, atDawn: false });
      return town > 0 && due === (showdown && dead > showdown.deaths ? "showdown" : null);
    }),
  );
  const seats = deaths.map(({ seat }) => seat);
  return ({ isMafia, mafia: pack }) => {
    let mafia = pack.length;
    let score = 0;
    for (let index = 0; index < deaths.length; index++) {
      mafia -= isMafia[seats[index] ?? 0] ?? 0;
      if (!fits[index]?.[mafia]) score += IMPOSSIBLE;
    }
    return score;
  };
}
