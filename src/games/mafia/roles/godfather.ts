import type { Role } from "./role.ts";

/** C9 */
export const godfather: Role = { side: "mafia", inPack: true, powers: [], seems: "townsperson" };
