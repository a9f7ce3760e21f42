import type { Role } from "./role.ts";

export const healer: Role = {
  side: "town",
  act: "heal",
  // M4
  objection({ rules, nights }, seat, target) {
    if (seat === target && !rules.selfHeal) return "no-self-heal";
    if (rules.repeatHeal) return null;
    const lastNight = nights.at(-1)?.picks.find((pick) => pick.seat === seat);
    return lastNight?.act === "heal" && lastNight.target === target ? "no-repeat-heal" : null;
  },
};
