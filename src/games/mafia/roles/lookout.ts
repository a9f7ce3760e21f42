import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C8 */
export const lookout: Role<"watch"> = {
  side: "town",
  powers: [
    {
      act: "watch",
      watch: "midnight",
      objection: anyoneElse,
      reports: (visits, { seat, target }) => ({
        type: "watched",
        seat,
        target,
        visitors: visits
          .filter((visit) => visit.target === target && visit.seat !== seat)
          .map((visit) => visit.seat),
      }),
    },
  ],
};
