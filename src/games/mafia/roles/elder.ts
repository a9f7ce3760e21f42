import type { Role } from "./role.ts";

/** C7 */
export const elder: Role = { side: "town", powers: [], whenAttacked: "survives-once" };
