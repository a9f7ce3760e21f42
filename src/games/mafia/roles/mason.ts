import type { Role } from "./role.ts";

export const mason: Role = { side: "town", powers: [], several: true, fellowship: true };
