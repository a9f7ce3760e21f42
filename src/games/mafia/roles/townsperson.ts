import type { Role } from "./role.ts";

export const townsperson: Role = { side: "town", powers: [], several: true };
