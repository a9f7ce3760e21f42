// The turns that follow a death: last words, a last shot, and handing on the captaincy.

import type { Seat } from "../../engine/game.ts";
import { kill, mourn, showCard } from "./deaths.ts";
import type { Deck } from "./deck.ts";
import { type Draft, tell } from "./draft.ts";
import { type SeatMove, targetOf, textOf } from "./moves.ts";
import type { Objection } from "./refusals.ts";
import { ROLES } from "./roles/index.ts";
import { type RoleId, rolesIn } from "./rules.ts";
import type { MafiaState, StageOf, Turn } from "./state.ts";

/** C13, C14: whether a place in the queue gets its turn. It goes by public facts alone. */
export function isDue(state: MafiaState, turn: Turn): boolean {
  const { living, captain } = state;
  if (living.length === 0) return false;
  if (turn.phase === "bequeath") return turn.speaker === captain;
  return turn.words || couldShoot(state, turn);
}

/** C13: whether the player in a last turn might shoot, for all that the table knows. */
export function couldShoot(state: MafiaState, turn: Turn & { readonly phase: "last" }): boolean {
  const { shown, deck } = state;
  const cards = state.roles.map((role, seat) => (shown.includes(seat) ? role : undefined));
  // A hidden card gets its turn even after a duel, so that every hidden card is treated alike.
  if (turn.disarmed && shown.includes(turn.speaker)) return false;
  return mayBeShooter(deck, cards, turn.speaker);
}

/** Whether a seat may hold a role that shoots, going by the cards that everyone has seen. */
function mayBeShooter(deck: Deck, cards: readonly (RoleId | undefined)[], seat: Seat): boolean {
  const card = cards[seat];
  if (card) return ROLES[card].shoots === true;
  return rolesIn(deck).some((role) => ROLES[role].shoots && !cards.includes(role));
}

export function objectInTurn(
  state: MafiaState,
  turn: StageOf<"last" | "bequeath">,
  move: SeatMove,
): Objection | null {
  const allowed = turn.phase === "last" ? ["done", "shoot"] : ["bequeath", "pass"];
  if (!allowed.includes(move.type)) return "wrong-phase";
  if (move.seat !== turn.speaker) return "not-the-speaker";
  if (turn.phase === "bequeath") {
    return state.voteless.some((seat) => seat === targetOf(move)) ? "target-has-no-vote" : null;
  }
  if (move.type === "shoot" && !turn.mayShoot) return "cannot-shoot";
  return "text" in move && !turn.words ? "no-last-words" : null;
}

/** Ends the open turn. With no move, as on `advance`, nobody is shot and the captaincy ends. */
export function takeTurn(draft: Draft, turn: Turn, move: SeatMove | null): void {
  const seat = turn.speaker;
  const target = move && targetOf(move);
  if (turn.phase === "bequeath") {
    draft.state.captain = target;
    tell(draft, "everyone", { type: "bequeathed", seat, target });
    return;
  }
  tell(draft, "everyone", { type: "spoke", phase: "last", seat, ...(move && textOf(move)) });
  if (target !== null) shoot(draft, seat, target);
}

function shoot(draft: Draft, by: Seat, seat: Seat): void {
  const { round } = draft.state;
  const as = showCard(draft, by);
  tell(draft, "everyone", { type: "shot", round, by, as, ...kill(draft, { seat, cause: "shot" }) });
  mourn(draft, [seat]);
}
