// Each night as one viewer lived it.
import type { Seat } from "../../../engine/game.ts";
import type { MafiaView } from "../parts.ts";
import { ROLE_IDS, ROLES } from "../roles/index.ts";

export interface SeenNight {
  readonly round: number;
  /** The index of the event at which it fell. */
  readonly fell: number;
  /** Whom the pack attacked, if the viewer was of it or was told. */
  victim: Seat | null;
  /** Whom the viewer healed. */
  patient: Seat | null;
  /** Null until its dawn is announced. */
  dead: Seat[] | null;
}

const POWERS = ROLE_IDS.flatMap((role) => ROLES[role].powers);
const JOINT_ACTS = new Set<string>(POWERS.filter(({ joint }) => joint).map(({ act }) => act));
const HEALING_ACTS = new Set<string>(
  POWERS.filter(({ effect }) => effect === "heal").map(({ act }) => act),
);

export function seenNightsIn({ events, you }: MafiaView): SeenNight[] {
  const seenNights: SeenNight[] = [];
  events.forEach((event, index) => {
    if (event.type === "night-fell") {
      seenNights.push({ round: event.round, fell: index, victim: null, patient: null, dead: null });
    }
    const night = seenNights.at(-1);
    if (!night) return;
    switch (event.type) {
      case "picked":
        if (JOINT_ACTS.has(event.act)) night.victim = event.target;
        if (HEALING_ACTS.has(event.act) && event.seat === you) night.patient = event.target;
        break;
      case "marked":
        night.victim = event.victim;
        break;
      case "killed":
        night.dead = [...(night.dead ?? []), event.seat];
        break;
      case "quiet-night":
        night.dead = [];
        break;
    }
  });
  return seenNights;
}
