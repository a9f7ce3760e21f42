// The controls of a watch. They go by the public deck alone, so every phone has the same ones.

import { calledRoles, powersIn } from "../../../../games/mafia/night/plan.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";

export interface Controls {
  /** If one role needs two taps then everyone makes two, or a neighbour could count them. */
  readonly taps: 1 | 2;
  /** Whether "Nobody" stands among the names, for a role that may pass. */
  readonly hasNobody: boolean;
}

export function controlsOf(view: MafiaView): Controls {
  const { watch = "midnight", rules } = view;
  const byRole = calledRoles(view, watch).map((role) => powersIn(role, watch, view));
  const needsTwo = byRole.some((powers) => powers.length > 1 || powers.some(({ pair }) => pair));
  return {
    taps: needsTwo ? 2 : 1,
    hasNobody: byRole.flat().some((power) => power.mayPass?.(rules)),
  };
}
