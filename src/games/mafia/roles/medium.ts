import type { Role } from "./role.ts";

export const medium: Role = { side: "town", powers: [], hearsTheLynched: true };
