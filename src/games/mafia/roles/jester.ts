import type { Role } from "./role.ts";

/** C24 */
export const jester: Role = { side: "alone", powers: [], whenLynched: "wins" };
