// Who is called at night, and in what order. All of it is public.

import { at } from "../../../engine/plain.ts";
import type { Deck } from "../deck.ts";
import type { MafiaPlayer } from "../players.ts";
import { hasPower, ROLES } from "../roles/index.ts";
import type { Power, RoleAct } from "../roles/role.ts";
import type { MafiaRules, RoleId } from "../rules.ts";
import { defaults, ROLE_IDS } from "../rules.ts";

/** Every role that wakes: those that the rules put in order, and then the rest. */
export function callOrder(rules: MafiaRules): RoleId[] {
  return [...new Set([...rules.nightOrder, ...defaults.nightOrder, ...ROLE_IDS])].filter(hasPower);
}

/** M17: a role is called until the whole room has seen that nobody living holds it. */
export function calledRoles(view: {
  readonly rules: MafiaRules;
  readonly deck: Deck;
  readonly players: readonly MafiaPlayer[];
}): RoleId[] {
  const seenDead = view.players.filter((player) => player.shown && !player.alive);
  return callOrder(view.rules).filter(
    (role) => seenDead.filter((player) => player.role === role).length < view.deck[role],
  );
}

/** The power that a role is woken to use. A role is woken once, so it may have only one. */
export function powerOf(role: RoleId): Power<RoleAct> {
  return at(ROLES[role].powers, 0);
}
