import type { Role } from "./role.ts";

/** C7 */
export const cursed: Role = { side: "town", powers: [], whenAttacked: "joins-the-pack" };
