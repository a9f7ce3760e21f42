import { isMafia } from "../state.ts";
import type { Role } from "./role.ts";

export const mafia: Role = {
  side: "mafia",
  act: "kill",
  objection: (state, _seat, target) => (isMafia(state, target) ? "not-a-partner" : null),
};
