import { anyoneElse } from "./aims.ts";
import type { Role } from "./role.ts";

/** C11 */
export const wildChild: Role<"admire"> = {
  side: "town",
  powers: [
    { act: "admire", watch: "dusk", onlyInRound: 1, objection: anyoneElse, effect: "admire" },
  ],
};
