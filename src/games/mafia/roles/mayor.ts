import type { Role } from "./role.ts";

export const mayor: Role = { side: "town", powers: [], mayShow: () => true, votesWhenShown: 2 };
