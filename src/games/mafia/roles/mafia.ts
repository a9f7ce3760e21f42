import type { MafiaRules } from "../rules.ts";
import type { Role } from "./role.ts";

/** C5: whether the pack may attack a player with this role. */
export function isPrey({ prey }: MafiaRules, role: Role<string> | undefined): boolean {
  return prey === "anyone" || !role?.inPack;
}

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
      objection: ({ rules }, { role }) => (isPrey(rules, role) ? null : "not-a-partner"),
      effect: "attack",
    },
  ],
  several: true,
};
