// Where others kill by night too, or the pack may turn on its own, a victim is only likely to be
// innocent. A dawn on which all the dead were of the pack is the one that needs explaining.
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../parts.ts";
import type { History } from "../history.ts";
import { hasOtherKillers } from "../traits.ts";
import type { Evidence } from "../worlds.ts";

/** The pack's attack failed, and another's found one of them. */
const ONLY_THE_PACK_STRUCK_DOWN = 0.2;
const PACK_KILLED_ITS_OWN = 0.04;
/** The pack took one victim, and whoever took the next was aiming at the pack. */
const A_FURTHER_VICTIM = 1.5;

export function victimEvidence(view: MafiaView, { deaths }: History): Evidence {
  const dawns = new Map<number, Seat[]>();
  for (const { seat, by, night } of deaths) {
    if (by === "killed") dawns.set(night, [...(dawns.get(night) ?? []), seat]);
  }
  const victims = [...dawns.values()];
  const allOfThem = Math.log(
    hasOtherKillers(view.deck) ? ONLY_THE_PACK_STRUCK_DOWN : PACK_KILLED_ITS_OWN,
  );
  const further = Math.log(A_FURTHER_VICTIM);
  return ({ isMafia }) => {
    let score = 0;
    for (const dead of victims) {
      let mafia = 0;
      for (const seat of dead) mafia += isMafia[seat] ?? 0;
      score += mafia * (mafia === dead.length ? allOfThem : further);
    }
    return score;
  };
}
