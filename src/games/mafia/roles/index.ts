import type { RoleId } from "../rules.ts";
import { detective } from "./detective.ts";
import { healer } from "./healer.ts";
import { mafia } from "./mafia.ts";
import type { Role } from "./role.ts";
import { townsperson } from "./townsperson.ts";

export const ROLES: Readonly<Record<RoleId, Role>> = { mafia, detective, healer, townsperson };

/** Also the order of the unshuffled deck, which saved games depend on. */
export const ROLE_IDS: readonly RoleId[] = ["mafia", "detective", "healer", "townsperson"];
