// Limits on a power's target that several roles share.

import type { Objection } from "../refusals.ts";
import type { Aim, Situation } from "./role.ts";

export function anyoneElse(_night: Situation, { seat, target }: Aim): Objection | null {
  return seat === target ? "not-yourself" : null;
}

export function outsideThePack(_night: Situation, { role }: Aim): Objection | null {
  return role?.inPack ? "not-a-partner" : null;
}

/** Whether this player made the same pick last night. One that was blocked counts too (C4). */
export function repeats({ nights }: Situation, { seat, target }: Aim, act: string): boolean {
  const picks = nights.at(-1)?.picks ?? [];
  return picks.findLast((pick) => pick.seat === seat && pick.act === act)?.target === target;
}
