import type { Seat } from "../../../engine/game.ts";
import type { SeatMove } from "../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { NightAct } from "../../../games/mafia/rules.ts";
import { NIGHT_ACTS } from "../../../games/mafia/rules.ts";

/** Says whether the move was taken. */
export type Play = (move: SeatMove) => Promise<boolean>;

type Listed = MafiaView["moves"][number];

/** The viewer's own player, secrets included. A spectator has none. */
export function ownPlayer({ you, players }: MafiaView): MafiaView["players"][number] | undefined {
  return you === null ? undefined : players[you];
}

/** A narrator's view lists every seat's moves, and none of them is the narrator's own. */
function ownMoves(view: MafiaView): Listed[] {
  return view.moves.filter((move) => move.seat === view.you);
}

/** The listed move of this type, at this target if one is given. */
export function moveOf<Type extends SeatMove["type"]>(
  view: MafiaView,
  type: Type,
  target?: Seat,
): (Listed & { readonly type: Type }) | undefined {
  return ownMoves(view).find(
    (move): move is Listed & { readonly type: Type } =>
      move.type === type && (target === undefined || ("target" in move && move.target === target)),
  );
}

/** What a tap on a name does tonight, if anything. A seat has only one kind of pick at a time. */
export function pickOf(view: MafiaView, target: Seat): Listed | undefined {
  return ownMoves(view).find((move) => "target" in move && move.target === target);
}

/** Whom a seat may pick, by the moves in a narrator's view. */
export function targetsOf(view: MafiaView, seat: Seat, act: NightAct): Seat[] {
  return view.moves.flatMap((move) =>
    move.seat === seat && move.type === act && "target" in move ? [move.target] : [],
  );
}

/** The kind of pick that is open tonight. */
export function actOf(view: MafiaView): NightAct | undefined {
  return NIGHT_ACTS.find((act) => moveOf(view, act));
}

/** A move with its optional words, if there are any. */
export function withText<Move extends SeatMove>(move: Move, typed: string): Move {
  const text = typed.trim();
  return text ? { ...move, text } : move;
}
