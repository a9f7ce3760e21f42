// C13, C19, C20: the powers that kill by day.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { ROLES } from "../roles/index.ts";
import { partingShotOf } from "./explain.ts";
import { bestOf, type Mind, mayMake, targetsOf } from "./mind.ts";
import { worthKilling, worthStriking } from "./prey.ts";
import { backersOf, isCornered, isLastChance } from "./stakes.ts";
import { worthOf } from "./traits.ts";

/** The chance of guilt past which a knight stakes their life, and less with less to lose. */
const SURE_ENOUGH = 0.6;
const SURE_ENOUGH_AT_BAY = 0.4;

export function shot(mind: Mind): SeatMove | null {
  const worth = (seat: Seat): number =>
    mind.goal === "town" ? worthStriking(mind, seat) : worthKilling(mind, seat);
  const target = bestOf(targetsOf(mind, "shoot"), worth);
  if (target === undefined || worth(target) <= 0) return null;
  const words = mind.view.lastWords && { text: partingShotOf(mind, target) };
  return { seat: mind.you, type: "shoot", target, ...words };
}

export function duel(mind: Mind): SeatMove | null {
  const foes = targetsOf(mind, "duel").filter((seat) => seat !== mind.lover);
  const guilt = (seat: Seat): number => at(mind.beliefs().mafia, seat);
  const target = bestOf(foes, guilt);
  if (target === undefined) return null;
  const enough = isCornered(mind) || isLastChance(mind) ? SURE_ENOUGH_AT_BAY : SURE_ENOUGH;
  return guilt(target) > enough ? { seat: mind.you, type: "duel", target } : null;
}

/**
 * One of the pack is about to hang. To confess costs the same one life, and the table loses the
 * rest of its speeches and the evidence of a ballot. So it is done by the one whose power is least.
 */
export function confession(mind: Mind): SeatMove | null {
  const { view, you, role, history } = mind;
  if (!mayMake(mind, "confess") || mind.lover !== undefined) return null;
  const pack = history.living.filter(mind.isOurs);
  const doomed = pack.find((seat) => backersOf(mind, seat).length > history.living.length / 2);
  if (doomed === undefined || pack.length < 2) return null;
  const theirs = at(view.players, doomed).role ?? role;
  // A confession forfeits a last shot, which a lynching would have fired.
  if (ROLES[role].shoots || ROLES[theirs].shoots) return null;
  return doomed === you || worthOf(theirs) > worthOf(role) ? { seat: you, type: "confess" } : null;
}
