import type { Dice, Lot } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { type SeatMove, targetOf } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import { inPack, powersOf } from "../roles/index.ts";

/** The chance that a knight duels on any one turn. */
const DUELLING = 0.25;

/**
 * Acts once a step: it draws one of the step's kinds of move, and then a target. It never talks,
 * shows or confesses, never abstains, and never votes for itself or attacks a partner.
 */
export function randomBot(view: MafiaView, dice: Dice): SeatMove | null {
  const { you, phase, step } = view;
  const awaited = view.moves.filter((move) => !isOptional(move));
  if (you === null || awaited.length === 0) return null;
  const { pick, voted } = at(view.players, you);

  const lead = partnersLead(view);
  if (lead) return targetOf(lead) === pick ? null : lead;
  const earnest = awaited.filter((move) => isEarnest(view, you, move));
  const moves = earnest.length > 0 ? earnest : awaited;
  if (phase === "showdown") {
    const answers = earnest.filter(
      (move) => move.type === "shake" && at(view.players, move.target).offer === you,
    );
    // Each offer is an event, so the next one is a fresh draw.
    return dice(`${you}/${step}/${view.events.length}`).pick(answers.length > 0 ? answers : moves);
  }
  if (pick !== undefined || voted) return null;
  const lot = dice(`${you}/${step}`);
  const duels = view.moves.filter(({ type }) => type === "duel");
  if (duels.length > 0 && lot.fraction() < DUELLING) return lot.pick(duels);
  const kind = anyOf([...new Set(moves.map(({ type }) => type))], lot);
  return anyOf(
    moves.filter(({ type }) => type === kind),
    lot,
  );
}

/** Draws no lot where there is no choice. */
function anyOf<T>(options: readonly T[], lot: Lot): T {
  return options.length === 1 ? at(options, 0) : lot.pick(options);
}

/** Whether a move may be made out of turn, so that having it does not make this the bot's turn. */
export function isOptional({ type }: SeatMove): boolean {
  return type === "show" || type === "duel" || type === "confess" || type === "withdraw";
}

function isEarnest(view: MafiaView, you: Seat, move: SeatMove): boolean {
  const attacks = view.moves.some(({ type }) => isJointAct(view, you, type));
  const target = targetOf(move);
  if (move.type === "pass") return view.phase === "stand" || (view.phase === "night" && !attacks);
  if (target === null) return true;
  if (move.type === "vote") return target !== you;
  const isHostile = attacks || (move.type === "shoot" && inPack(at(view.players, you).role));
  return !isHostile || !inPack(at(view.players, target).role);
}

function isJointAct({ players }: MafiaView, you: Seat, act: string): boolean {
  const { role } = at(players, you);
  return role !== undefined && powersOf(role).some((power) => power.joint && power.act === act);
}

/**
 * The move that repeats the pack's last pick tonight. A bot that follows it only ever repeats a
 * partner, so a person's change of mind is always the one that the others come round to.
 */
export function partnersLead(view: MafiaView): SeatMove | null {
  const { phase, you, players, events, moves } = view;
  if (phase !== "night" || you === null) return null;
  if (!moves.some(({ type }) => isJointAct(view, you, type))) return null;
  for (let index = events.length - 1; index >= 0; index--) {
    const event = at(events, index);
    if (event.type === "night-fell" || event.type === "watch-began") break;
    // A removal may have made the pick void since.
    if (event.type !== "picked" || at(players, event.seat).pick !== event.target) continue;
    return moves.find((move) => move.type === event.act && targetOf(move) === event.target) ?? null;
  }
  return null;
}
