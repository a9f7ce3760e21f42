import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C3, C23 */
export const piper: Role<"charm"> = {
  side: "alone",
  powers: [
    {
      act: "charm",
      watch: "midnight",
      pair: true,
      objection: (night, aim) =>
        anyoneElse(night, aim) ?? (night.charmed.includes(aim.target) ? "already-charmed" : null),
      effect: "charm",
    },
  ],
  winsBy: "charming-all",
};
