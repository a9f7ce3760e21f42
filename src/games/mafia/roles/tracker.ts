import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C8 */
export const tracker: Role<"track"> = {
  side: "town",
  powers: [
    {
      act: "track",
      watch: "midnight",
      objection: anyoneElse,
      reports: (visits, { seat, target }) => ({
        type: "tracked",
        seat,
        target,
        visited: visits.filter((visit) => visit.seat === target).map((visit) => visit.target),
      }),
    },
  ],
};
