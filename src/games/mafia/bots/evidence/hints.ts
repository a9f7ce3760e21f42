// A detective who may not speak, or dares not, still votes on what they have found. So someone who
// keeps after one player against the run of the table may be a detective, and that player mafia.
import type { Seat } from "../../../../engine/game.ts";
import type { World } from "../worlds.ts";
import { type Choice, softened } from "./choices.ts";
import { Pairs } from "./pairs.ts";

/** How often a detective chooses a mafia whom they have found, when they can. */
const PURSUIT = 0.9;
/** How readily they choose someone they have cleared, where an innocent's readiness is 1. */
const LAPSE = 0.2;

/** How much likelier a seat's choices are from a detective than from a plain townsperson. */
export type Hints = (seat: Seat, world: World) => number;

export function hintsIn(choices: readonly Choice[], seats: number): Hints {
  // For each chooser and player: the chance that no look has fallen on that player yet, and the
  // likelihood gathered by the cases in which one has, if the player is mafia and if they are town.
  const unseen = new Pairs(seats);
  const ifMafia = new Pairs(seats);
  const ifTown = new Pairs(seats);
  const nights = Array<number>(seats).fill(0);
  for (const choice of choices) {
    const { poll, seat, target, usual } = choice;
    const missed =
      (1 - 1 / Math.max(2, seats - poll.nights - 1)) ** (poll.nights - (nights[seat] ?? 0));
    nights[seat] = poll.nights;
    for (let other = 0; other < seats; other++) {
      unseen.scale(seat, other, missed);
      const expected = usual[other] ?? 0;
      if (expected === 0) continue;
      const pursued = other === target ? PURSUIT / expected : 0;
      const spared = (other === target ? LAPSE : 1) / (1 - (1 - LAPSE) * expected);
      const blind = unseen.get(seat, other);
      const found = ifMafia.get(seat, other) - blind;
      const cleared = ifTown.get(seat, other) - blind;
      ifMafia.set(seat, other, blind + found * softened(1 - PURSUIT + pursued, choice));
      ifTown.set(seat, other, blind + cleared * softened(spared, choice));
    }
  }

  const amongTown = Array<number>(seats).fill(1);
  for (let seat = 0; seat < seats; seat++) {
    for (let other = 0; other < seats; other++) {
      amongTown[seat] = (amongTown[seat] ?? 1) * ifTown.get(seat, other);
      ifMafia.scale(seat, other, 1 / ifTown.get(seat, other));
    }
  }
  return (seat, { mafia }) => (amongTown[seat] ?? 1) * ifMafia.product(seat, mafia);
}
