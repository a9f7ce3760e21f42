// What a screen may ask about a night, so that it need know no rule. Each answer is worked out
// from a view, and so holds nothing that its viewer may not know.

import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/plain.ts";
import type { NightPick } from "../events.ts";
import type { MafiaMove } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import type { Objection } from "../refusals.ts";
import type { Situation } from "../roles/role.ts";
import { NIGHT_ACTS } from "../rules.ts";
import { endsNight, isJoint, objectToPick } from "./picks.ts";
import type { Dawn } from "./resolve.ts";
import { resolveNight } from "./resolve.ts";

export function situationOf({ rules, round, players, findings, events }: MafiaView): Situation {
  const picks = events.filter((event) => event.type === "picked");
  return {
    rules,
    round,
    findings,
    living: players.flatMap(({ alive }, seat) => (alive ? [seat] : [])),
    roles: players.map(({ role }) => role),
    nights: range(round - 1).map((index) => ({
      picks: picks.filter((pick) => pick.round === index + 1),
    })),
  };
}

/** The picks that stand tonight, with `held` in the place of those that they would replace. */
function picksTonight(view: MafiaView, held: readonly NightPick[]): NightPick[] {
  const tonight = view.events
    .filter((event) => event.type === "picked")
    .filter(({ round }) => round === view.round);
  const standing = view.players.flatMap(({ pick }, seat) => {
    const made = tonight.find((event) => event.seat === seat && event.target === pick);
    return made && !held.some((other) => other.seat === seat) ? [made] : [];
  });
  return [...standing, ...held];
}

/** Why the viewer may not pick a player tonight, or null if they may. */
export function whyNotPick(view: MafiaView, target: Seat): Objection | null {
  const open = view.moves.find((move) => move.seat === view.you && "target" in move);
  const act = NIGHT_ACTS.find((each) => each === open?.type);
  return open && act ? objectToPick(situationOf(view), { seat: open.seat, act, target }) : null;
}

/** The dawn that these picks would bring, once the pack agree. It needs a narrator's view. */
export function dawnAfter(view: MafiaView, held: readonly NightPick[]): Dawn {
  return resolveNight(situationOf(view), picksTonight(view, held), (tied) => at(tied, 0));
}

/** The moves that play some picks and end the night. It needs a narrator's view. */
export function closingMoves(view: MafiaView, held: readonly NightPick[]): MafiaMove[] {
  const night = situationOf(view);
  const before = (pick: NightPick): Seat | undefined => at(view.players, pick.seat).pick;
  const changed = held.filter((pick) => before(pick) !== undefined && before(pick) !== pick.target);
  // The night ends by itself as soon as it can (M7), so the picks that could end it go last.
  const moves = [
    ...changed.filter((pick) => !isJoint(night, pick)),
    ...changed.filter((pick) => isJoint(night, pick)),
    ...held.filter((pick) => before(pick) === undefined),
  ].map(({ seat, act, target }): MafiaMove => ({ seat, type: act, target }));
  return endsNight(night, picksTonight(view, held)) ? moves : [...moves, { type: "advance" }];
}
