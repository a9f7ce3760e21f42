import type { Seat } from "../../../engine/game.ts";
import type { Finding } from "../events.ts";
import { isMafia, type MafiaState, roleOf } from "../state.ts";
import type { Role } from "./role.ts";

export const detective: Role = {
  side: "town",
  act: "investigate",
  objection({ findings, round }, seat, target) {
    const hasLooked = findings.some((found) => found.seat === seat && found.round === round);
    if (hasLooked) return "already-investigated";
    return seat === target ? "not-yourself" : null;
  },
};

/** M5 */
export function investigate(state: MafiaState, seat: Seat, target: Seat): Finding {
  const { round, rules } = state;
  const seesRole = round === 1 && rules.firstLook === "role";
  const side = isMafia(state, target) ? "mafia" : "town";
  return { round, seat, target, side, ...(seesRole && { role: roleOf(state, target) }) };
}
