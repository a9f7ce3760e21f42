// Each night as one viewer lived it.
import type { Seat } from "../../../engine/game.ts";
import type { MafiaView } from "../parts.ts";
import { ROLE_IDS, ROLES } from "../roles/index.ts";

export interface Dark {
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

export function darksIn({ events, you }: MafiaView): Dark[] {
  const darks: Dark[] = [];
  events.forEach((event, index) => {
    if (event.type === "night-fell") {
      darks.push({ round: event.round, fell: index, victim: null, patient: null, dead: null });
    }
    const dark = darks.at(-1);
    if (!dark) return;
    switch (event.type) {
      case "picked":
        if (JOINT_ACTS.has(event.act)) dark.victim = event.target;
        if (HEALING_ACTS.has(event.act) && event.seat === you) dark.patient = event.target;
        break;
      case "marked":
        dark.victim = event.victim;
        break;
      case "killed":
        dark.dead = [...(dark.dead ?? []), event.seat];
        break;
      case "quiet-night":
        dark.dead = [];
        break;
    }
  });
  return darks;
}
