import { repeats } from "./aims.ts";
import type { Role } from "./role.ts";

/** M4 */
export const healer: Role<"heal"> = {
  side: "town",
  powers: [
    {
      act: "heal",
      watch: "midnight",
      objection(night, aim) {
        const { selfHeal, repeatHeal } = night.rules;
        if (aim.seat === aim.target && !selfHeal) return "no-self-heal";
        return !repeatHeal && repeats(night, aim, "heal") ? "no-repeat-heal" : null;
      },
      effect: "heal",
    },
  ],
  several: true,
};
