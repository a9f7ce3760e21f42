// Who may pick whom at night, and what they learn by it.

import type { Seat } from "../../../engine/game.ts";
import type { Finding, NightPick } from "../events.ts";
import type { Objection } from "../refusals.ts";
import { ROLES } from "../roles/index.ts";
import type { Power, Role, Situation } from "../roles/role.ts";

/** Suspecting changes nothing. It is there so that every player looks equally busy (M3). */
const SUSPECTING: Power = {
  act: "suspect",
  objection: (_night, { seat, target }) => (seat === target ? "not-yourself" : null),
};

function roleAt({ roles }: Situation, seat: Seat): Role | undefined {
  const id = roles[seat];
  return id && ROLES[id];
}

/** A seat's own powers, and then suspecting. */
export function powersOf(night: Situation, seat: Seat): Power[] {
  return [...(roleAt(night, seat)?.powers ?? []), SUSPECTING];
}

export function powerBehind(night: Situation, { seat, act }: NightPick): Power | undefined {
  return act === SUSPECTING.act
    ? SUSPECTING
    : roleAt(night, seat)?.powers.find((power) => power.act === act);
}

export function objectToPick(night: Situation, pick: NightPick): Objection | null {
  const { seat } = pick;
  const objectionOf = (power: Power, target: Seat): Objection | null =>
    power.objection(night, { seat, target, role: roleAt(night, target) });
  const power = powerBehind(night, pick);
  if (!power) return "not-your-power";
  // M3, M5: a player suspects only when no power of theirs has a target left.
  const hasTarget = (own: Power): boolean => night.living.some((other) => !objectionOf(own, other));
  if (power === SUSPECTING && roleAt(night, seat)?.powers.some(hasTarget)) return "use-your-power";
  return objectionOf(power, pick.target);
}

/** What a pick tells its maker at once, if anything (M5). */
export function findingFrom(night: Situation, pick: NightPick): Finding | null {
  const { seat, target } = pick;
  const learnt = powerBehind(night, pick)?.learns?.(night);
  const role = night.roles[target];
  if (!learnt || !role) return null;
  const { side } = ROLES[role];
  return { round: night.round, seat, target, side, ...(learnt === "role" && { role }) };
}

/** What has been learnt cannot be taken back, so such a pick outlasts any other (M5, M25). */
export function isFinal(night: Situation, pick: NightPick): boolean {
  return powerBehind(night, pick)?.learns !== undefined;
}

/** Whether a pick is a voice in the pack's choice of a victim. */
export function isJoint(night: Situation, pick: NightPick): boolean {
  return powerBehind(night, pick)?.joint === true;
}

/** M7: the night ends when everyone has picked and the pack agree. */
export function endsNight(night: Situation, picks: readonly NightPick[]): boolean {
  if (!night.living.every((seat) => picks.some((made) => made.seat === seat))) return false;
  const victims = picks.filter((made) => isJoint(night, made)).map((made) => made.target);
  return new Set(victims).size === 1;
}
