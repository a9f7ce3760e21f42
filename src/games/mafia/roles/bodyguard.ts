import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C7 */
export const bodyguard: Role<"protect"> = {
  side: "town",
  powers: [{ act: "protect", watch: "midnight", objection: anyoneElse, effect: "guard" }],
};
