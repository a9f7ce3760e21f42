import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** M5, M15, C9 */
export const detective: Role<"investigate"> = {
  side: "town",
  powers: [
    {
      act: "investigate",
      watch: "midnight",
      objection: anyoneElse,
      learns: ({ rules, round }) => (round === 1 ? rules.firstLook : rules.laterLooks),
      effect: "investigate",
    },
  ],
  several: true,
  mayShow: (rules) => rules.badge,
};
