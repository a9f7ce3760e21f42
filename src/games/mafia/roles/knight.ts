import type { Role } from "./role.ts";

/** C19 */
export const knight: Role = { side: "town", powers: [], duels: true };
