// The controls of a watch. They go by the public deck alone, so every phone has the same ones.

import { askedInWatch } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";

export interface Controls {
  /** If one role needs two taps then everyone makes two, or a neighbour could count them. */
  readonly taps: 1 | 2;
  /** Whether "Nobody" stands among the names, for a role that may pass. */
  readonly hasNobody: boolean;
}

export function controlsOf(view: MafiaView): Controls {
  const { twoChoices, mayPass } = askedInWatch(view);
  return { taps: twoChoices ? 2 : 1, hasNobody: mayPass };
}
