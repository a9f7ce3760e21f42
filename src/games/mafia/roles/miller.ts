import type { Role } from "./role.ts";

/** C9 */
export const miller: Role = { side: "town", powers: [], seems: "mafia" };
