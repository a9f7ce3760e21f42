import { outsideThePack } from "./aims.ts";
import type { Role } from "./role.ts";

/** C6 */
export const recruiter: Role<"recruit"> = {
  side: "mafia",
  inPack: true,
  powers: [
    {
      act: "recruit",
      watch: "late",
      mayPass: () => true,
      uses: 1,
      atVictim: true,
      objection: outsideThePack,
      effect: "recruit",
    },
  ],
};
