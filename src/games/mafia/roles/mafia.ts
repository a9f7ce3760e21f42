import { outsideThePack } from "./aims.ts";
import type { Role } from "./role.ts";

/** M3, C5 */
export const mafia: Role<"kill"> = {
  side: "mafia",
  inPack: true,
  powers: [
    {
      act: "kill",
      watch: "midnight",
      joint: true,
      mayPass: (rules) => rules.prey === "anyone",
      objection: (night, aim) =>
        night.rules.prey === "anyone" ? null : outsideThePack(night, aim),
      effect: "attack",
    },
  ],
  several: true,
};
