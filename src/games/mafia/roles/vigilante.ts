import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

export const vigilante: Role<"attack"> = {
  side: "town",
  powers: [
    {
      act: "attack",
      watch: "midnight",
      fromRound: 2,
      mayPass: () => true,
      uses: 2,
      objection: anyoneElse,
      effect: "attack",
    },
  ],
};
