import type { Role } from "./role.ts";

/** C13 */
export const hunter: Role = { side: "town", powers: [], shoots: true };
