import type { Role } from "./role.ts";

/** C18 */
export const idiot: Role = { side: "town", powers: [], whenLynched: "is-spared" };
