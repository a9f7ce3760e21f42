// Who may learn something without making a move, so that a narrator or a device knows whom to wake.
// Each answer goes by what the whole room has seen, and so the waking gives nothing away (M17).

import type { Deck } from "../deck.ts";
import type { MafiaEvent } from "../events.ts";
import { isDeparture } from "../reading.ts";
import { hasEffect, inPack, ROLES } from "../roles/index.ts";
import type { Power } from "../roles/role.ts";
import { PLAIN_ROLE, type RoleId, rolesIn, WATCHES } from "../rules.ts";
import { opensRound } from "../state.ts";
import { mayBeAlive, type PublicNight, powersIn } from "./plan.ts";

type Seen = Pick<PublicNight, "deck" | "players">;

/** The deck's roles of some kind that somebody living may hold. */
function possible(seen: Seen, isIt: (role: RoleId) => unknown): RoleId[] {
  return rolesIn(seen.deck).filter((role) => isIt(role) && mayBeAlive(seen, role));
}

/** The same, of those that act tonight with some kind of power. */
function acting(night: PublicNight, isIt: (power: Power) => unknown): RoleId[] {
  return possible(night, (role) =>
    WATCHES.some((watch) => powersIn(role, watch, night).some(isIt)),
  );
}

/** Whether partners have yet to see each other: in the first night, where no day came before it. */
export function meetsTonight({ rules, round }: PublicNight): boolean {
  return round === 1 && opensRound(rules, "night");
}

/** The roles, other than the pack's, whose holders know each other. */
export function fellowshipsIn(deck: Deck): RoleId[] {
  return rolesIn(deck).filter((role) => ROLES[role].fellowship);
}

/** The roles that meet nobody, but for the plain one. */
export function lonersIn(deck: Deck): RoleId[] {
  return rolesIn(deck).filter(
    (role) => role !== PLAIN_ROLE && !inPack(role) && !ROLES[role].fellowship,
  );
}

/** C11: whether a role may become another when somebody is out. */
export function waitsForADeath(role: RoleId): boolean {
  return ROLES[role].succeeds !== undefined || hasEffect(role, "admire");
}

/** C11: whether somebody's going, in these events, may have changed another's role. */
export function maySucceed(seen: Seen, events: readonly MafiaEvent[]): boolean {
  return events.some(isDeparture) && possible(seen, waitsForADeath).length > 0;
}

/** The roles that learn at nightfall about the player who was lynched. */
export function hearersOf(seen: Seen): RoleId[] {
  return possible(seen, (role) => ROLES[role].hearsTheLynched);
}

/** The roles to which a death by day may have brought news. */
export function toldOfDeaths(seen: Seen): RoleId[] {
  return possible(seen, (role) => ROLES[role].hearsTheLynched || waitsForADeath(role));
}

/** C8: the roles that get a result at dawn. */
export function reportersOf(night: PublicNight): RoleId[] {
  return acting(night, ({ reports }) => reports);
}

/** Whether a pick uses one of a role's own powers. */
export function isActOf(role: RoleId, act: string): boolean {
  return ROLES[role].powers.some((power) => power.act === act);
}

/** C12 */
export function mayLink(night: PublicNight): boolean {
  return acting(night, ({ effect }) => effect === "link").length > 0;
}

export function mayCharm(night: PublicNight): boolean {
  return acting(night, ({ effect }) => effect === "charm").length > 0;
}

function turnsIfAttacked(role: RoleId): boolean {
  return ROLES[role].whenAttacked === "joins-the-pack";
}

/** C7: whether somebody may join the pack tonight. */
export function mayTurn(night: PublicNight): boolean {
  const recruiters = acting(night, ({ effect }) => effect === "recruit");
  return recruiters.length + possible(night, turnsIfAttacked).length > 0;
}

/** C7, C8, C11: whether a dawn may bring anyone a result, a charm or a new role. */
export function mayBringNews(seen: Seen, hasDeaths: boolean): boolean {
  const tells = ({ reports, effect }: Power): unknown =>
    reports || effect === "charm" || effect === "recruit";
  const bringsNews = (role: RoleId): boolean =>
    turnsIfAttacked(role) || ROLES[role].powers.some(tells) || (hasDeaths && waitsForADeath(role));
  return possible(seen, bringsNews).length > 0;
}
