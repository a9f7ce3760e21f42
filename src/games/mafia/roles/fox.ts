import type { Role } from "./role.ts";

/** C7, C23 */
export const fox: Role = {
  side: "alone",
  powers: [],
  whenAttacked: "survives-the-pack",
  diesIfInvestigated: true,
  winsBy: "stealing",
};
