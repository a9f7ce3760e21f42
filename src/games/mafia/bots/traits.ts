// What a role's declaration means for play. The bots name no role, so a further one is played by
// what it declares.
import type { Deck } from "../deck.ts";
import { hasEffect, hasPower, ROLES } from "../roles/index.ts";
import { type MafiaRules, PLAIN_ROLE, type RoleId, rolesIn } from "../rules.ts";

/**
 * What a player is playing for: the town; the pack; the pack, as an `ally` who does not know them;
 * their own lynching; or their own `survival`.
 */
export type Goal = "town" | "pack" | "ally" | "gallows" | "survival";

export function goalOf(id: RoleId): Goal {
  const { side, inPack, whenLynched } = ROLES[id];
  if (side === "town") return "town";
  if (side === "mafia") return inPack ? "pack" : "ally";
  return whenLynched === "wins" ? "gallows" : "survival";
}

const DANGER: Readonly<Record<Goal, number>> = {
  town: 0,
  pack: 1,
  ally: 0.4,
  gallows: 0,
  survival: 1,
};

/** How much the town gains by a role's death, where one of the pack is 1. */
export function dangerOf(role: RoleId): number {
  return DANGER[goalOf(role)];
}

/** Neither of the town nor of the pack. */
export function isOutsider(role: RoleId): boolean {
  return goalOf(role) !== "town" && goalOf(role) !== "pack";
}

export function isPlain(role: RoleId): boolean {
  return role === PLAIN_ROLE;
}

/** A card of the town that is scarce enough for a claim to it to be contested. */
export function isTownPower(role: RoleId): boolean {
  return ROLES[role].side === "town" && !isPlain(role);
}

/**
 * How one of the town comes to know who is of the pack: by `looks` at the living, by a `seance`
 * with the lynched, or by `hints` that may mislead.
 */
export function sightOf(id: RoleId): "looks" | "seance" | "hints" | null {
  const { side, powers, hearsTheLynched, fellowship } = ROLES[id];
  if (side !== "town") return null;
  if (powers.some((power) => power.learns)) return "looks";
  if (hearsTheLynched) return "seance";
  const notices = powers.some(
    (power) => power.reports || power.atVictim || power.effect === "heal",
  );
  return notices || fellowship ? "hints" : null;
}

/** What a role's power is worth to its side, where a healer's is 1. */
export function worthOf(id: RoleId): number {
  if (sightOf(id) === "looks") return 2;
  const { powers, hearsTheLynched, duels } = ROLES[id];
  const acts = powers.some(({ joint, onlyInRound }) => !joint && onlyInRound === undefined);
  return acts || hearsTheLynched || duels ? 1 : 0;
}

/** Whether a liar could claim it without being asked for a proof or a finding. */
export function isEasyToFeign(id: RoleId, rules: MafiaRules): boolean {
  const { mayShow, duels, fellowship, whenLynched, seems } = ROLES[id];
  const isProvable = mayShow?.(rules) || duels || fellowship || whenLynched || seems;
  const owesFindings = sightOf(id) === "looks" || sightOf(id) === "seance";
  return isTownPower(id) && !isProvable && !owesFindings && !mayTurn(id);
}

/** Whether it may come to join the pack, or bring another into it. */
export function mayTurn(id: RoleId): boolean {
  const isCursed = ROLES[id].whenAttacked === "joins-the-pack";
  return isCursed || hasEffect(id, "admire") || hasEffect(id, "recruit");
}

/** Whether it kills by night on its own account. */
export function killsAlone(id: RoleId): boolean {
  return ROLES[id].powers.some(
    ({ joint, effect }) => !joint && (effect === "attack" || effect === "poison"),
  );
}

export function hasOtherKillers(deck: Deck): boolean {
  return rolesIn(deck).some(killsAlone);
}

/** Whether it can be the reason that the pack's attack killed nobody. */
export function mayFoilAnAttack(id: RoleId): boolean {
  const effects = ["heal", "save", "jail", "recruit"] as const;
  return ROLES[id].whenAttacked !== undefined || effects.some((effect) => hasEffect(id, effect));
}

/** Whether it goes to other players by night, and so can be tracked or blocked. */
export function goesOut(id: RoleId): boolean {
  return hasPower(id) && ROLES[id].powers.some(({ onlyInRound }) => onlyInRound === undefined);
}
