// The shape of a night: its watches, and who is called in each. All of it is public (C2).

import type { Deck } from "../deck.ts";
import type { MafiaPlayer } from "../players.ts";
import { hasPower, ROLES, type RoleAct } from "../roles/index.ts";
import type { Effect, Power } from "../roles/role.ts";
import type { MafiaRules, RoleId, Watch } from "../rules.ts";
import { defaults, PACK_ROLE, ROLE_IDS, rolesIn, WATCHES } from "../rules.ts";

/** What the whole room knows. A view has all of it. */
export interface PublicNight {
  readonly rules: MafiaRules;
  readonly round: number;
  readonly deck: Deck;
  readonly players: readonly Pick<MafiaPlayer, "alive" | "shown" | "role">[];
}

type Tonight = Pick<PublicNight, "rules" | "round">;

/** C3: the effects that take a life or keep one, for which a peaceful night has no use. */
const OF_LIFE_AND_DEATH: ReadonlySet<Effect | undefined> = new Set([
  "attack",
  "poison",
  "heal",
  "save",
  "guard",
  "recruit",
] as const);

export function isPeaceful({ rules, round }: Tonight): boolean {
  return rules.firstNight === "peaceful" && round === 1;
}

/** Whether a power acts tonight at all, whoever holds it. */
export function actsTonight(power: Power, tonight: Tonight): boolean {
  const { round } = tonight;
  if (round < (power.fromRound ?? 1) || round !== (power.onlyInRound ?? round)) return false;
  return !(isPeaceful(tonight) && OF_LIFE_AND_DEATH.has(power.effect));
}

/** The powers that a role is woken to use in a watch. The pack's attack is the plain mafia's. */
export function powersIn(role: RoleId, watch: Watch, tonight: Tonight): Power<RoleAct>[] {
  return ROLES[role].powers.filter((power) => power.watch === watch && actsTonight(power, tonight));
}

/** Every role that wakes: those that the rules put in order, and then the rest. */
export function callOrder(rules: MafiaRules): RoleId[] {
  return [...new Set([...rules.nightOrder, ...defaults.nightOrder, ...ROLE_IDS])].filter(hasPower);
}

/** M17: whether somebody living may hold a role, for all that the room has seen. */
export function mayBeAlive(
  { deck, players }: Pick<PublicNight, "deck" | "players">,
  role: RoleId,
): boolean {
  // Others may have joined the pack unseen, and any of it attacks under the plain one's name.
  if (role === PACK_ROLE) return true;
  const unseen = (id: RoleId): number =>
    (deck[id] ?? 0) -
    players.filter((player) => player.shown && !player.alive && player.role === id).length;
  const heirs = ROLE_IDS.filter((id) => ROLES[id].succeeds === role);
  return [role, ...heirs].reduce((sum, id) => sum + unseen(id), 0) > 0;
}

/** The roles that a narrator calls in a watch, in order. */
export function calledRoles(night: PublicNight, watch: Watch): RoleId[] {
  return callOrder(night.rules).filter(
    (role) => powersIn(role, watch, night).length > 0 && mayBeAlive(night, role),
  );
}

/** The watches that are held tonight, as things stand. */
export function watchesOf(night: PublicNight): Watch[] {
  const isHeld = (watch: Watch): boolean =>
    rolesIn(night.deck).some(
      (role) => powersIn(role, watch, night).length > 0 && mayBeAlive(night, role),
    );
  return WATCHES.filter((watch) => watch === "midnight" || isHeld(watch));
}

/** Those of them that come after one watch, or after nightfall. */
export function watchesBeyond(night: PublicNight, watch: Watch | null): Watch[] {
  const passed = watch ? WATCHES.indexOf(watch) : -1;
  return watchesOf(night).filter((each) => WATCHES.indexOf(each) > passed);
}
