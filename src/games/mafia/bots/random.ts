import type { Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { MafiaMove } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import { inPack } from "../roles/index.ts";

/** Acts once a step, by lot among the step's main moves. It never passes, shows or talks. */
export function randomBot(view: MafiaView, dice: Dice): MafiaMove | null {
  const { you, phase, step } = view;
  const moves = view.moves.filter(({ type }) => type !== "pass" && type !== "show");
  if (you === null || moves.length === 0) return null;
  const { pick, voted } = at(view.players, you);

  const lead = partnersLead(view);
  if (lead !== null) {
    return (
      moves.find((move) => move.type === "kill" && move.target === lead && lead !== pick) ?? null
    );
  }
  if (phase === "showdown") {
    const answers = moves.filter(
      (move) => move.type === "shake" && at(view.players, move.target).offer === you,
    );
    // Each offer is an event, so the next one is a fresh draw.
    return dice(`${you}/${step}/${view.events.length}`).pick(answers.length > 0 ? answers : moves);
  }
  if (pick !== undefined || voted) return null;
  return moves.length === 1 ? at(moves, 0) : dice(`${you}/${step}`).pick(moves);
}

/**
 * The victim whom the mafia picked last tonight. A bot that follows it only ever repeats a
 * partner, so a person's change of mind is always the one that the others come round to.
 */
export function partnersLead({ phase, you, players, events }: MafiaView): Seat | null {
  if (phase !== "night" || you === null || !inPack(at(players, you).role)) return null;
  for (let index = events.length - 1; index >= 0; index--) {
    const event = at(events, index);
    if (event.type === "night-fell") break;
    // A removal may have made the pick void since.
    const stands = event.type === "picked" && at(players, event.seat).pick === event.target;
    if (stands) return event.target;
  }
  return null;
}
