import { malformed, noSeatIn, oneOf, seatIn, textIn } from "../../engine/fields.ts";
import type { Seat } from "../../engine/game.ts";
import type { NightAct, RoleId, Side } from "./rules.ts";
import { NIGHT_ACTS, ROLE_IDS } from "./rules.ts";

export type SeatMove = { readonly seat: Seat; readonly step?: string } & (
  | { readonly type: "ready" | "pass" | "show" }
  | { readonly type: NightAct | "vote" | "shake"; readonly target: Seat }
  | { readonly type: "nominate"; readonly target: Seat; readonly text?: string }
  | { readonly type: "defend"; readonly text?: string }
  | { readonly type: "claim"; readonly role: RoleId }
  | { readonly type: "report"; readonly target: Seat; readonly side: Side }
);

export type TableMove = { readonly seat?: never; readonly step?: string } & (
  | { readonly type: "advance" }
  | { readonly type: "verdict"; readonly target: Seat | null }
  | { readonly type: "remove"; readonly target: Seat }
);

export type MafiaMove = SeatMove | TableMove;

export function parseMove(input: Readonly<Record<string, unknown>>, seats: number): MafiaMove {
  const { type } = input;
  const seat = (): Seat => seatIn(input, "seat", seats);
  const target = (): Seat => seatIn(input, "target", seats);
  switch (type) {
    case "ready":
    case "pass":
    case "show":
      return { seat: seat(), type };
    case "kill":
    case "heal":
    case "investigate":
    case "suspect":
    case "vote":
    case "shake":
      return { seat: seat(), type, target: target() };
    case "nominate":
      return { seat: seat(), type, target: target(), ...textIn(input) };
    case "defend":
      return { seat: seat(), type, ...textIn(input) };
    case "claim":
      return { seat: seat(), type, role: oneOf(input, "role", ROLE_IDS) };
    case "report":
      return {
        seat: seat(),
        type,
        target: target(),
        side: oneOf(input, "side", ["town", "mafia"]),
      };
    case "advance":
      noSeatIn(input);
      return { type };
    case "verdict":
      noSeatIn(input);
      return { type, target: input.target === null ? null : target() };
    case "remove":
      noSeatIn(input);
      return { type, target: target() };
    default:
      throw malformed("type");
  }
}

export function isPick<Move extends MafiaMove>(
  move: Move,
): move is Move & { readonly type: NightAct; readonly target: Seat } {
  return NIGHT_ACTS.some((act) => act === move.type);
}
