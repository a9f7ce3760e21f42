import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C23 */
export const serialKiller: Role<"attack"> = {
  side: "alone",
  powers: [{ act: "attack", watch: "midnight", objection: anyoneElse, effect: "attack" }],
  winsBy: "outlasting",
};
