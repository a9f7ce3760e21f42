import type { RoleId } from "../rules.ts";
import { detective } from "./detective.ts";
import { healer } from "./healer.ts";
import { mafia } from "./mafia.ts";
import type { Role } from "./role.ts";
import { townsperson } from "./townsperson.ts";

export const ROLES: Readonly<Record<RoleId, Role>> = { mafia, detective, healer, townsperson };

/** Whether a role is one of the pack. An unknown role is not. */
export function inPack(role: RoleId | undefined): boolean {
  return role !== undefined && ROLES[role].inPack === true;
}

export function hasPower(role: RoleId): boolean {
  return ROLES[role].powers.length > 0;
}
