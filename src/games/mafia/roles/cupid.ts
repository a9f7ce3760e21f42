import type { Role } from "./role.ts";

/** C12 */
export const cupid: Role<"link"> = {
  side: "town",
  powers: [
    {
      act: "link",
      watch: "dusk",
      onlyInRound: 1,
      pair: true,
      objection: () => null,
      effect: "link",
    },
  ],
};
