import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C6 */
export const witch: Role<"save" | "poison"> = {
  side: "town",
  powers: [
    {
      act: "save",
      watch: "late",
      mayPass: () => true,
      uses: 1,
      atVictim: true,
      objection({ rules, round }, { seat, target }) {
        const maySaveHerself =
          rules.selfSave === "always" || (rules.selfSave === "first-night" && round === 1);
        return seat === target && !maySaveHerself ? "no-self-save" : null;
      },
      effect: "save",
    },
    {
      act: "poison",
      watch: "late",
      mayPass: () => true,
      uses: 1,
      objection: anyoneElse,
      effect: "poison",
    },
  ],
};
