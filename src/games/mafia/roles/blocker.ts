import { outsideThePack, repeats } from "./aims.ts";
import type { Role } from "./role.ts";

/** C3, C4 */
export const blocker: Role<"block"> = {
  side: "mafia",
  inPack: true,
  powers: [
    {
      act: "block",
      watch: "dusk",
      objection: (night, aim) =>
        outsideThePack(night, aim) ?? (repeats(night, aim, "block") ? "no-repeat" : null),
      effect: "block",
    },
  ],
};
