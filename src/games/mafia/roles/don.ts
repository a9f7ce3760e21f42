import { outsideThePack } from "./aims.ts";
import type { Role } from "./role.ts";

/** C3 */
export const don: Role<"probe"> = {
  side: "mafia",
  inPack: true,
  powers: [
    { act: "probe", watch: "late", objection: outsideThePack, learns: () => "is-detective" },
  ],
};
