import { apprentice } from "./apprentice.ts";
import { blocker } from "./blocker.ts";
import { bodyguard } from "./bodyguard.ts";
import { cupid } from "./cupid.ts";
import { cursed } from "./cursed.ts";
import { detective } from "./detective.ts";
import { don } from "./don.ts";
import { elder } from "./elder.ts";
import { enforcer } from "./enforcer.ts";
import { fox } from "./fox.ts";
import { godfather } from "./godfather.ts";
import { healer } from "./healer.ts";
import { hunter } from "./hunter.ts";
import { idiot } from "./idiot.ts";
import { jailer } from "./jailer.ts";
import { jester } from "./jester.ts";
import { knight } from "./knight.ts";
import { lookout } from "./lookout.ts";
import { madman } from "./madman.ts";
import { mafia } from "./mafia.ts";
import { mason } from "./mason.ts";
import { mayor } from "./mayor.ts";
import { medium } from "./medium.ts";
import { miller } from "./miller.ts";
import { piper } from "./piper.ts";
import { recruiter } from "./recruiter.ts";
import type { Effect, Power, Role } from "./role.ts";
import { serialKiller } from "./serial-killer.ts";
import { townsperson } from "./townsperson.ts";
import { tracker } from "./tracker.ts";
import { vigilante } from "./vigilante.ts";
import { wildChild } from "./wild-child.ts";
import { witch } from "./witch.ts";

/**
 * The cast, in the order in which roles are listed and called. It is also the order of the
 * unshuffled deck, which saved games depend on: a role may be added anywhere, but never moved.
 */
const CAST = {
  mafia,
  detective,
  healer,
  hunter,
  witch,
  cupid,
  bodyguard,
  jailer,
  vigilante,
  tracker,
  lookout,
  medium,
  apprentice,
  mason,
  elder,
  idiot,
  mayor,
  knight,
  miller,
  cursed,
  "wild-child": wildChild,
  godfather,
  don,
  blocker,
  recruiter,
  enforcer,
  madman,
  jester,
  "serial-killer": serialKiller,
  fox,
  piper,
  townsperson,
};

export type RoleId = keyof typeof CAST;

/** The moves that roles' powers are used by. */
export type RoleAct = (typeof CAST)[RoleId]["powers"][number]["act"];

export const ROLES: Readonly<Record<RoleId, Role<RoleAct>>> = CAST;

export const ROLE_IDS = Object.keys(CAST) as readonly RoleId[];

export const ROLE_ACTS: readonly RoleAct[] = [
  ...new Set(ROLE_IDS.flatMap((role) => ROLES[role].powers.map((power) => power.act))),
];

/** Whether a role is one of the pack. An unknown role is not. */
export function inPack(role: RoleId | undefined): boolean {
  return role !== undefined && ROLES[role].inPack === true;
}

/** Whether a role has a night power of its own, and so is called by its own name. */
export function hasPower(role: RoleId): boolean {
  return ROLES[role].powers.length > 0;
}

/** A role's own powers, after the attack that it shares if it is of the pack. */
export function powersOf(id: RoleId): readonly Power<RoleAct>[] {
  const role = ROLES[id];
  return role.inPack && role !== mafia ? [...mafia.powers, ...role.powers] : role.powers;
}

/** Whether a role is told at dawn of a visit, and so may have honest grounds for a charge. */
export function canWitness(role: RoleId): boolean {
  return ROLES[role].powers.some(({ reports }) => reports);
}

export function hasEffect(role: RoleId, effect: Effect): boolean {
  return ROLES[role].powers.some((power) => power.effect === effect);
}
