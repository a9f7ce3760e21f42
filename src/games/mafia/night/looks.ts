// What a look at a player shows (M5, C9).

import type { Clue, Finding } from "../events.ts";
import { inPack, ROLES } from "../roles/index.ts";
import type { RoleId } from "../rules.ts";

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
      return { type: "probed", seat, target, detective: actual === "detective" };
    case "side":
      return { ...look, side: inPack(role) ? "mafia" : "town" };
    case "role":
      return { ...look, side: ROLES[role].side, role };
  }
}
