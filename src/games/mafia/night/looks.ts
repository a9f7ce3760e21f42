// What a look at a player shows (M5, C9).

import type { Clue, Finding, NightPick } from "../events.ts";
import { inPack, ROLES } from "../roles/index.ts";
import type { Power, Situation } from "../roles/role.ts";
import type { RoleId } from "../rules.ts";
import { doingsOf } from "./deeds.ts";
import { powerBehind } from "./picks.ts";

/** The role that a probe asks after. */
export const PROBED_ROLE = "detective";

/** Whether a power shows its holder a whole card tonight, and not only a side. */
export function showsTheCard(night: Situation, power: Power): boolean {
  return power.learns?.(night) === "role";
}

/** C9: whether a look takes this role for another. */
export function seemsAnother(role: RoleId): boolean {
  return ROLES[role].seems !== undefined;
}

/** What a pick tells its maker at once, if anything. The target's role must be known. */
export function lessonFrom(night: Situation, pick: NightPick): Finding | Clue | null {
  const { seat, target } = pick;
  const kind = powerBehind(night, pick)?.learns?.(night);
  const role = target === null ? undefined : night.roles[target];
  if (!kind || target === null || !role) return null;
  if (doingsOf(night).blocked.includes(seat)) return { type: "foiled", seat };
  return lessonOf(kind, { round: night.round, seat, target }, role);
}

/** What a look of some kind, by somebody who is not blocked, shows of a player with this role. */
export function lessonOf(
  kind: "side" | "role" | "is-detective",
  look: Pick<Finding, "round" | "seat" | "target">,
  actual: RoleId,
): Finding | Clue {
  const { seat, target } = look;
  const role = ROLES[actual].seems ?? actual;
  switch (kind) {
    case "is-detective":
      return { type: "probed", seat, target, detective: actual === PROBED_ROLE };
    case "side":
      return { ...look, side: inPack(role) ? "mafia" : "town" };
    case "role":
      return { ...look, side: ROLES[role].side, role };
  }
}
