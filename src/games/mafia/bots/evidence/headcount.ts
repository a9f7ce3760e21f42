// The game has gone on after every death, which rules out the worlds in which it would have ended.
// Where the dead keep their secrets, this is how a table learns that it has caught nobody yet.
import { at, range } from "../../../../engine/plain.ts";
import { endingOf } from "../../ending.ts";
import type { MafiaView } from "../../parts.ts";
import type { History } from "../history.ts";
import type { Evidence } from "../worlds.ts";

/** Finite, so that sampling can climb out of an impossible world a step at a time. */
const IMPOSSIBLE = -60;

export function headcountEvidence(view: MafiaView, { deaths, showdown }: History): Evidence {
  const { rules, deck, players } = view;
  if (deaths.every(({ seat }) => at(players, seat).shown)) return () => 0;
  const fits = deaths.map((_, index) =>
    range(deck.mafia + 1).map((mafia) => {
      const dead = index + 1;
      if (dead === showdown?.deaths) return mafia === showdown.mafia;
      const town = players.length - dead - mafia;
      const due = endingOf(rules.ending, { mafia, town, atDawn: false });
      return town > 0 && due === (showdown && dead > showdown.deaths ? "showdown" : null);
    }),
  );
  const seats = deaths.map(({ seat }) => seat);
  return ({ isMafia }) => {
    let mafia = deck.mafia;
    let score = 0;
    for (let index = 0; index < deaths.length; index++) {
      mafia -= isMafia[seats[index] ?? 0] ?? 0;
      if (!fits[index]?.[mafia]) score += IMPOSSIBLE;
    }
    return score;
  };
}
