// Who may pick whom at night, and when a watch has all that it waits for.

import type { Seat } from "../../../engine/game.ts";
import type { NightPick } from "../events.ts";
import { isPick, type SeatMove } from "../moves.ts";
import type { Objection } from "../refusals.ts";
import { anyoneElse } from "../roles/aims.ts";
import { inPack, powersOf, ROLES, type RoleAct } from "../roles/index.ts";
import type { Power, Situation } from "../roles/role.ts";
import type { Watch } from "../rules.ts";
import { actsTonight } from "./plan.ts";

type RolePower = Power<RoleAct>;

export function watchOf(pick: NightPick): Watch {
  return pick.watch ?? "midnight";
}

/** The pick that a move makes in this watch, or null if it is no move of the night. */
export function pickFrom(move: SeatMove, watch: Watch): NightPick | null {
  const { seat } = move;
  const when = watch === "midnight" ? null : { watch };
  if (move.type === "pass") return { seat, act: "pass", target: null, ...when };
  if (!isPick(move)) return null;
  const { type: act, target, second, save, narrated } = move;
  return {
    seat,
    act,
    target,
    ...(second !== undefined && { second }),
    ...(save && { save }),
    ...(narrated && { narrated }),
    ...when,
  };
}

export function moveFrom({ seat, act, target, second, save, narrated }: NightPick): SeatMove {
  if (act === "pass" || target === null) return { seat, type: "pass" };
  return {
    seat,
    type: act,
    target,
    ...(second !== undefined && { second }),
    ...(save && { save }),
    ...(narrated && { narrated }),
  };
}

export function targetsOf({ target, second }: NightPick): Seat[] {
  return [target, second].filter((seat) => typeof seat === "number");
}

function powersAt({ roles }: Situation, seat: Seat): readonly RolePower[] {
  const role = roles[seat];
  return role ? powersOf(role) : [];
}

export function powerBehind(
  night: Situation,
  { seat, act }: Pick<NightPick, "seat" | "act">,
): RolePower | undefined {
  return powersAt(night, seat).find((power) => power.act === act);
}

/** Infinity for a power that has no limit. */
export function usesLeft({ spent }: Pick<Situation, "spent">, seat: Seat, power: Power): number {
  if (power.uses === undefined) return Infinity;
  return power.uses - spent.filter((use) => use.seat === seat && use.act === power.act).length;
}

/** C6: whether a living seat is told the pack's victim in the late watch. */
export function knowsVictim(night: Situation, seat: Seat): boolean {
  if (inPack(night.roles[seat])) return true;
  return powersAt(night, seat).some((power) => power.atVictim && usesLeft(night, seat, power) > 0);
}

/** Why a seat may not use a power just now, whomever they aim at. */
function objectToUse(night: Situation, seat: Seat, power: Power): Objection | null {
  if (power.watch !== night.watch || !actsTonight(power, night)) return "not-tonight";
  if (usesLeft(night, seat, power) === 0) return "used-up";
  const isMade = (pick: NightPick): boolean => pick.seat === seat && pick.act === power.act;
  return power.learns && night.picks.some(isMade) ? "already-investigated" : null;
}

function objectToAim(night: Situation, seat: Seat, power: Power, target: Seat): Objection | null {
  if (power.atVictim && target !== night.victim) return "not-the-victim";
  const role = night.roles[target];
  return power.objection(night, { seat, target, role: role && ROLES[role] });
}

function openTargets(night: Situation, seat: Seat, power: Power): Seat[] {
  if (objectToUse(night, seat, power)) return [];
  return night.living.filter((target) => !objectToAim(night, seat, power, target));
}

/** The powers that a seat has a legal use of in the open watch. */
export function usablePowers(night: Situation, seat: Seat): RolePower[] {
  return powersAt(night, seat).filter(
    (power) =>
      !objectToUse(night, seat, power) &&
      night.living.some((target) => !objectToAim(night, seat, power, target)),
  );
}

/** M3, C3 */
export function objectToPick(night: Situation, pick: NightPick): Objection | null {
  const { seat, act, target, second } = pick;
  if (target === null) {
    return usablePowers(night, seat).some((power) => power.mayPass?.(night.rules))
      ? null
      : "must-pick";
  }
  // Suspecting changes nothing. It is there so that a player with nothing to do looks as busy.
  if (act === "suspect") {
    if (usablePowers(night, seat).length > 0) return "use-your-power";
    return anyoneElse(night, { seat, target, role: undefined });
  }
  const power = powerBehind(night, pick);
  if (!power) return "not-your-power";
  // M25: a look stands, though a removal has since closed its target to a new one.
  if (pick.narrated === "late") {
    return objectToUse(night, seat, power) ?? anyoneElse(night, { seat, target, role: undefined });
  }
  const objection = objectToUse(night, seat, power) ?? objectToAim(night, seat, power, target);
  if (objection) return objection;
  if (pick.save) return objectToBothPotions(night, seat, target);
  if (!power.pair) return null;
  if (second === undefined) return openTargets(night, seat, power).length > 1 ? "name-two" : null;
  if (!night.living.includes(second)) return "target-is-dead";
  return second > target ? objectToAim(night, seat, power, second) : "name-two";
}

/** C6 */
function objectToBothPotions(night: Situation, seat: Seat, poisoned: Seat): Objection | null {
  const { rules, victim } = night;
  if (rules.potions === "one") return "one-potion";
  // With no victim she aims at a seat that cannot be one, so that a spent potion is told first.
  const objection = objectToPick(night, { seat, act: "save", target: victim ?? seat });
  return objection ?? (poisoned === victim ? "save-and-poison" : null);
}

/** Every move that a seat could conceivably make in this watch. `objectToPick` has the last word. */
export function conceivablePicks(night: Situation, seat: Seat): SeatMove[] {
  const { living } = night;
  const powers = usablePowers(night, seat);
  if (powers.length === 0) return living.map((target) => ({ seat, type: "suspect", target }));
  const aimed = powers.flatMap(({ act: type, pair }) =>
    living.flatMap((target): SeatMove[] => {
      const move = { seat, type, target };
      if (pair)
        return [
          move,
          ...living.filter((second) => second > target).map((second) => ({ ...move, second })),
        ];
      return type === "poison" ? [move, { ...move, save: true }] : [move];
    }),
  );
  return [...aimed, { seat, type: "pass" }];
}

/** What has been learnt cannot be taken back, so such a pick outlasts any other (M5, M25). */
export function isFinal(night: Situation, pick: NightPick): boolean {
  const power = powerBehind(night, pick);
  return power !== undefined && isLook(power);
}

/** M5: whether a power is answered at once, so that its pick is final. */
export function isLook({ learns }: Power): boolean {
  return learns !== undefined;
}

/** Whether a pick is a voice in the pack's choice of a victim, as their `pass` is too (C5). */
export function isJoint(night: Situation, pick: NightPick): boolean {
  return powersAt(night, pick.seat).some(
    (power) =>
      power.joint &&
      power.watch === watchOf(pick) &&
      (pick.act === power.act || pick.act === "pass"),
  );
}

/** The picks of the open watch. */
export function openPicks({ picks, watch }: Situation): NightPick[] {
  return picks.filter((pick) => watchOf(pick) === watch);
}

/** M7: a watch ends when everyone has answered and the pack agree. */
export function endsWatch(night: Situation): boolean {
  const picks = openPicks(night);
  if (!night.living.every((seat) => picks.some((made) => made.seat === seat))) return false;
  const victims = picks.filter((made) => isJoint(night, made)).map((made) => made.target);
  return new Set(victims).size <= 1;
}
