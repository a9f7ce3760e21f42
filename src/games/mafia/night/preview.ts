// What a screen may ask about a night, so that it need know no rule. Each answer is worked out
// from a view, and so holds nothing that its viewer may not know.

import type { Seat } from "../../../engine/game.ts";
import { at, isSame, range } from "../../../engine/plain.ts";
import { packSize } from "../deck.ts";
import type { NightPick } from "../events.ts";
import { isPick, type MafiaMove } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import { packOf, seatsWhere } from "../reading.ts";
import type { Objection } from "../refusals.ts";
import type { RoleAct } from "../roles/index.ts";
import type { Situation } from "../roles/role.ts";
import type { Watch } from "../rules.ts";
import { endsWatch, isJoint, moveFrom, objectToPick, openPicks, watchOf } from "./picks.ts";
import { calledRoles, isPeaceful, powersIn, watchesBeyond } from "./plan.ts";
import type { Dawn } from "./resolve.ts";
import { blowsOf, likelyCarriers, likelyVictims, resolveNight } from "./resolve.ts";

export function situationOf(view: MafiaView): Situation {
  const { rules, round, players, findings, events, spent, picks } = view;
  const made = events.filter((event) => event.type === "picked");
  return {
    rules,
    round,
    findings,
    spent,
    picks,
    watch: view.watch ?? "midnight",
    victim: view.victim ?? null,
    living: seatsWhere(view, (player) => player.alive),
    charmed: seatsWhere(view, (player) => player.charmed === true),
    roles: players.map(({ role }) => role),
    nights: range(round - 1).map((index) => ({
      picks: made.filter((pick) => pick.round === index + 1),
    })),
  };
}

/** Tonight, with `held` in the place of the picks that they would replace. */
function tonightWith(view: MafiaView, held: readonly NightPick[]): Situation {
  const isReplaced = (pick: NightPick): boolean =>
    held.some((other) => other.seat === pick.seat && watchOf(other) === watchOf(pick));
  return {
    ...situationOf(view),
    picks: [...view.picks.filter((pick) => !isReplaced(pick)), ...held],
  };
}

/** Why the viewer may not pick a player in this watch, or null if they may. */
export function whyNotPick(view: MafiaView, target: Seat): Objection | null {
  const own = view.moves.filter((move) => move.seat === view.you).filter((move) => isPick(move));
  const open = own.at(-1);
  if (!open || own.some((move) => move.target === target || move.second === target)) return null;
  return objectToPick(situationOf(view), { seat: open.seat, act: open.type, target });
}

/**
 * The dawns that these picks could bring if they ended the night: one for each of the pack whom the
 * lot could send (C5). It needs a narrator's view, and a pack that has agreed.
 */
export function dawnsAfter(view: MafiaView, held: readonly NightPick[]): Dawn[] {
  const night = tonightWith(view, held);
  const midnight: Situation = { ...night, watch: "midnight" };
  const victim = view.victim === undefined ? at(likelyVictims(midnight), 0) : view.victim;
  const carriers = victim === null ? [] : likelyCarriers(midnight, victim);
  const blows = view.events.flatMap((event) => (event.type === "night-told" ? blowsOf(event) : []));
  const shown = seatsWhere(view, (player) => player.shown === true);
  const scarred = blows.filter((blow) => blow.outcome === "endured").map((blow) => blow.target);
  return (carriers.length > 0 ? carriers : [null]).map((carrier) =>
    resolveNight({ ...night, victim, carrier, shown, scarred }),
  );
}

/** The moves that play some picks and end the open watch. It needs a narrator's view. */
export function closingMoves(view: MafiaView, held: readonly NightPick[]): MafiaMove[] {
  const night = situationOf(view);
  const before = (pick: NightPick): NightPick | undefined =>
    openPicks(night).find(({ seat }) => seat === pick.seat);
  const changed = held.filter((pick) => before(pick) && !isSame(before(pick), pick));
  // A watch ends by itself as soon as it can (M7), so the picks that could end it go last.
  const moves = [
    ...changed.filter((pick) => !isJoint(night, pick)),
    ...changed.filter((pick) => isJoint(night, pick)),
    ...held.filter((pick) => !before(pick)),
  ].map(moveFrom);
  return endsWatch(tonightWith(view, held)) ? moves : [...moves, { type: "advance" }];
}

/** The whole pack's picks for one victim, or for none. */
export function packPicks(view: MafiaView, act: RoleAct, target: Seat | null): NightPick[] {
  return packOf(view).map((seat) => ({ seat, act: target === null ? "pass" : act, target }));
}

/** The watches that follow the open one tonight, as things stand. */
export function watchesToCome(view: MafiaView): Watch[] {
  return watchesBeyond(view, view.watch ?? "midnight");
}

/** M7, C3: whether the open watch is one in which the pack must agree on a victim. */
export function isPackChoosing(view: MafiaView): boolean {
  return view.watch === "midnight" && !isPeaceful(view);
}

/** M23: whether the pack's picks could tie in the open watch, for all that the room knows. */
export function mayPackTie(view: MafiaView): boolean {
  return isPackChoosing(view) && packSize(view.deck) > 1;
}

/** The most that the open watch asks of any role that it calls. It goes by public facts alone. */
export function askedInWatch(view: MafiaView): {
  readonly twoChoices: boolean;
  readonly mayPass: boolean;
} {
  const { watch = "midnight", rules } = view;
  const byRole = calledRoles(view, watch).map((role) => powersIn(role, watch, view));
  return {
    twoChoices: byRole.some((powers) => powers.length > 1 || powers.some(({ pair }) => pair)),
    mayPass: byRole.flat().some((power) => power.mayPass?.(rules)),
  };
}
