// The powers that somebody might use by day, for all that the table knows. A screen offers these to
// every player alike, so that no button tells who holds one.

import type { MafiaView } from "../parts.ts";
import { ROLES } from "../roles/index.ts";
import { PACK_ROLE, type RoleId, rolesIn } from "../rules.ts";
import { OPEN_TO_CONFESSION, OPEN_TO_DUELS } from "./interruptions.ts";
import { isDaylight } from "./talk.ts";

export interface DayPower {
  readonly type: "show" | "duel" | "confess";
  /** Whose it is. The plain mafia stands for the whole pack. */
  readonly role: RoleId;
}

export function dayPowersOf({ rules, deck, players, phase }: MafiaView): DayPower[] {
  const unseen = rolesIn(deck).filter((role) =>
    players.every((player) => !player.shown || player.role !== role),
  );
  const powers: DayPower[] = [];
  for (const role of unseen) {
    if (ROLES[role].votesWhenShown && isDaylight(phase)) powers.push({ type: "show", role });
    if (ROLES[role].duels && OPEN_TO_DUELS.has(phase)) powers.push({ type: "duel", role });
  }
  if (rules.confess && OPEN_TO_CONFESSION.has(phase))
    powers.push({ type: "confess", role: PACK_ROLE });
  return powers;
}
