import type { Role } from "./role.ts";

/** On the mafia's side but not of the pack, so neither knows the other. */
export const madman: Role = { side: "mafia", powers: [] };
