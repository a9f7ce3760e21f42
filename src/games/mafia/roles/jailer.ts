import { anyoneElse, repeats } from "./aims.ts";
import type { Role } from "./role.ts";

/** C3, C4 */
export const jailer: Role<"jail"> = {
  side: "town",
  powers: [
    {
      act: "jail",
      watch: "dusk",
      objection: (night, aim) =>
        anyoneElse(night, aim) ?? (repeats(night, aim, "jail") ? "no-repeat" : null),
      effect: "jail",
    },
  ],
};
