import type { Role } from "./role.ts";

/** M4 */
export const healer: Role = {
  side: "town",
  powers: [
    {
      act: "heal",
      objection({ rules, nights }, { seat, target }) {
        if (seat === target && !rules.selfHeal) return "no-self-heal";
        if (rules.repeatHeal) return null;
        const lastNight = nights.at(-1)?.picks.findLast((pick) => pick.seat === seat);
        return lastNight?.act === "heal" && lastNight.target === target ? "no-repeat-heal" : null;
      },
      effects: (target) => [{ type: "protect", target }],
    },
  ],
};
