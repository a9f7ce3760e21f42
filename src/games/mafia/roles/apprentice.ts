import type { Role } from "./role.ts";

/** C11 */
export const apprentice: Role = { side: "town", powers: [], succeeds: "detective" };
