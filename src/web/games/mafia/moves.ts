import type { Seat } from "../../../engine/game.ts";
import type { NightAct, SeatMove } from "../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";

/** Says whether the move was taken. */
export type Play = (move: SeatMove) => Promise<boolean>;

const ACTS: readonly NightAct[] = ["kill", "heal", "investigate", "suspect"];

type Listed = MafiaView["moves"][number];

/** The viewer's own player, secrets included. A spectator has none. */
export function ownPlayer({ you, players }: MafiaView): MafiaView["players"][number] | undefined {
  return you === null ? undefined : players[you];
}

/** A narrator's view lists every seat's moves, and none of them is the narrator's own. */
function ownMoves(view: MafiaView): Listed[] {
  return view.moves.filter((move) => move.seat === view.you);
}

/** The listed move of this type, at this target if one is given. Screens know no other rules. */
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

/** The kind of pick that is open tonight. */
export function actOf(view: MafiaView): NightAct | undefined {
  return ACTS.find((act) => moveOf(view, act));
}

/** A move with its optional words, if there are any. */
export function withText<Move extends SeatMove>(move: Move, typed: string): Move {
  const text = typed.trim();
  return text ? { ...move, text } : move;
}
