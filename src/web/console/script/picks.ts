// A night's picks are held back until dawn, so that a wrong tap costs nothing and no death is
// shown before someone has asked for it.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { NightPick } from "../../../games/mafia/events.ts";
import type { MafiaMove, NightAct } from "../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { RoleId } from "../../../games/mafia/rules.ts";
import { livingOf, seatsWhere } from "../../games/mafia/facts.ts";

export function holdersOf(view: MafiaView, role: RoleId): Seat[] {
  return seatsWhere(view, (player) => player.alive && player.role === role);
}

/** Whom a seat may pick, by the moves in a narrator's view. */
export function targetsOf(view: MafiaView, seat: Seat, act: NightAct): Seat[] {
  return view.moves.flatMap((move) =>
    move.seat === seat && move.type === act && "target" in move ? [move.target] : [],
  );
}

/** A seat's pick once those held back are played. */
export function pickOf(view: MafiaView, held: readonly NightPick[], seat: Seat): Seat | undefined {
  return held.find((pick) => pick.seat === seat)?.target ?? at(view.players, seat).pick;
}

/**
 * The moves that end the night. It ends by itself once all have picked and the mafia agree (M7),
 * so whatever could do that goes last, and `advance` is added only if nothing will.
 */
export function closingMoves(view: MafiaView, held: readonly NightPick[]): MafiaMove[] {
  const before = (pick: NightPick): Seat | undefined => at(view.players, pick.seat).pick;
  const rank = (pick: NightPick): number =>
    before(pick) === undefined ? 2 : Number(pick.act === "kill");
  const moves = held
    .filter((pick) => before(pick) !== pick.target)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ seat, act, target }): MafiaMove => ({ seat, type: act, target }));
  const allPicked = livingOf(view).every((seat) => pickOf(view, held, seat) !== undefined);
  const victims = new Set(holdersOf(view, "mafia").map((seat) => pickOf(view, held, seat)));
  return allPicked && victims.size === 1 ? moves : [...moves, { type: "advance" }];
}
