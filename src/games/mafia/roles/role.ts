import type { Seat } from "../../../engine/game.ts";
import type { NightAct } from "../moves.ts";
import type { Objection } from "../refusals.ts";
import type { Side } from "../rules.ts";
import type { MafiaState } from "../state.ts";

export interface Role {
  readonly side: Side;
  /** What the role does at night (M3). */
  readonly act: NightAct;
  /** Why it may not do that to this living player, or null if it may. */
  objection(state: MafiaState, seat: Seat, target: Seat): Objection | null;
}
