// The one place where a night is settled: from everyone's picks to who dies.
import type { Seat } from "../../../engine/game.ts";
import { leadersOf, totalsOf } from "../day/count.ts";
import type { NightPick } from "../events.ts";
import { inPack, ROLES } from "../roles/index.ts";
import type { Effect, Situation } from "../roles/role.ts";
import type { RoleId } from "../rules.ts";
import { PACK_ROLE } from "../rules.ts";
import { isJoint, powerBehind } from "./picks.ts";

export interface Dawn {
  /** The pack's victim, and whether they lived. */
  readonly attacked: Seat;
  readonly saved: boolean;
  /** All who die tonight, in seat order. */
  readonly dead: readonly Seat[];
}

/** `drawLot` chooses among victims whom the pack picked equally often. */
export function resolveNight(
  night: Situation,
  picks: readonly NightPick[],
  drawLot: (tied: readonly Seat[]) => Seat,
): Dawn {
  // M23: the most picked is attacked. With no pick, everyone outside the pack ties at none.
  const prey = night.living.filter((seat) => !inPack(night.roles[seat]));
  const wanted = picks.filter((pick) => isJoint(night, pick)).map((pick) => pick.target);
  const victim = drawLot(leadersOf(totalsOf(prey, wanted)));

  const effects = [
    ...ROLES[PACK_ROLE].powers.flatMap((power) => power.effects?.(victim) ?? []),
    ...picks
      .filter((pick) => !isJoint(night, pick))
      .flatMap((pick) => powerBehind(night, pick)?.effects?.(pick.target) ?? []),
  ];
  const dying = dyingOf(effects);
  const dead = night.living.filter((seat) => dying.includes(seat));
  return { attacked: victim, saved: !dead.includes(victim), dead };
}

/** M7: an attack kills unless its target is protected. */
function dyingOf(effects: readonly Effect[]): Seat[] {
  const targetsOf = (type: Effect["type"]): Seat[] =>
    effects.filter((effect) => effect.type === type).map((effect) => effect.target);
  return targetsOf("attack").filter((seat) => !targetsOf("protect").includes(seat));
}

/** Whether a role can keep the pack's victim alive. */
export function canSave(role: RoleId): boolean {
  const attack: Effect = { type: "attack", target: 0 };
  return ROLES[role].powers.some(
    (power) => dyingOf([attack, ...(power.effects?.(attack.target) ?? [])]).length === 0,
  );
}
