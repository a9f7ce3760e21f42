import type { Role } from "./role.ts";

/** M5, M15 */
export const detective: Role = {
  side: "town",
  powers: [
    {
      act: "investigate",
      objection({ findings, round }, { seat, target }) {
        const hasLooked = findings.some((found) => found.seat === seat && found.round === round);
        if (hasLooked) return "already-investigated";
        return seat === target ? "not-yourself" : null;
      },
      learns: ({ rules, round }) => (round === 1 ? rules.firstLook : "side"),
    },
  ],
  mayShow: (rules) => rules.badge,
};
