import type { Role } from "./role.ts";

/** C13 */
export const enforcer: Role = { side: "mafia", inPack: true, powers: [], shoots: true };
