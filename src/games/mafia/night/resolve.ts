// The one place where a night is settled: from everyone's picks to who dies (C5, C7).

import type { Seat } from "../../../engine/game.ts";
import type { Blow, Clue, Night, Use, Visit } from "../events.ts";
import { inPack, ROLES } from "../roles/index.ts";
import { isPrey } from "../roles/mafia.ts";
import type { Effect, Power, Situation } from "../roles/role.ts";
import type { MafiaRules, RoleId } from "../rules.ts";
import { type Deed, type Doings, doingsOf, visitsOf, withEffect } from "./deeds.ts";
import { isJoint, openPicks } from "./picks.ts";
import { isPeaceful } from "./plan.ts";

/** A night whose last watch is over. */
export interface Settled extends Situation {
  readonly carrier: Seat | null;
  readonly shown: readonly Seat[];
  readonly scarred: readonly Seat[];
}

export interface Dawn {
  /** The pack's victim, if they had one, and whether that player lived. */
  readonly attacked: Seat | null;
  readonly saved: boolean;
  /** All who die tonight, in seat order. */
  readonly dead: readonly Seat[];
  readonly blows: readonly Blow[];
  readonly blocked: readonly Seat[];
  readonly clues: readonly Clue[];
  /** Who charmed whom. */
  readonly charms: readonly Visit[];
  /** Uses of limited powers: those that count, and those that a block has spared. */
  readonly spent: readonly Use[];
  readonly unspent: readonly Use[];
}

/** M23, C5: those whom the pack picked most, among whom a lot decides. Null stands for nobody. */
export function likelyVictims(midnight: Situation): (Seat | null)[] {
  const { rules, living, roles } = midnight;
  const wanted = openPicks(midnight).filter((pick) => isJoint(midnight, pick));
  const isIdle = rules.prey === "anyone" && wanted.length === 0;
  if (isIdle || isPeaceful(midnight) || !living.some((seat) => inPack(roles[seat]))) return [null];
  // With no pick, everyone outside the pack ties at none.
  const prey =
    rules.prey === "anyone" ? [...living, null] : living.filter((seat) => !inPack(roles[seat]));
  const counts = prey.map((seat) => wanted.filter((pick) => pick.target === seat).length);
  return prey.filter((_, index) => counts[index] === Math.max(...counts));
}

/** C5: whether the pack's victim can have held this role. */
export function mayBeVictim(rules: MafiaRules, role: RoleId): boolean {
  return isPrey(rules, ROLES[role]);
}

/** C5: those who picked the victim, or else the whole pack, among whom a lot picks the carrier. */
export function likelyCarriers(midnight: Situation, victim: Seat): Seat[] {
  const pack = midnight.living.filter((seat) => inPack(midnight.roles[seat]));
  const backing = openPicks(midnight).filter(
    (pick) => isJoint(midnight, pick) && pick.target === victim,
  );
  const backers = pack.filter((seat) => backing.some((pick) => pick.seat === seat));
  return backers.length > 0 ? backers : pack;
}

export function resolveNight(night: Settled): Dawn {
  const { victim, carrier } = night;
  const doings = doingsOf(night);
  const { done, idle, blocked } = doings;
  const attack = victim === null || carrier === null ? null : { seat: carrier, target: victim };
  const { blows, dead } = strike(night, doings, attack);
  const visits = visitsOf(doings, attack && night.living.includes(attack.seat) ? attack : null);
  return {
    attacked: victim,
    saved: victim !== null && !dead.includes(victim),
    dead,
    blows,
    blocked,
    clues: [
      ...done.flatMap((deed) => deed.power.reports?.(visits, deed) ?? []),
      ...idle.flatMap(({ seat, power }): Clue[] =>
        power.reports ? [{ type: "foiled", seat }] : [],
      ),
    ],
    charms: withEffect(done, "charm").map(({ seat, target }) => ({ seat, target })),
    spent: usesIn(done),
    unspent: usesIn(idle),
  };
}

function usesIn(deeds: readonly Deed[]): Use[] {
  return deeds.flatMap(({ seat, power }) => (power.uses ? [{ seat, act: power.act }] : []));
}

/** C7: the dawn in which these players die of the attack that was to have turned them. */
export function withoutTurning(dawn: Dawn, seats: readonly Seat[]): Dawn {
  if (seats.length === 0) return dawn;
  const kills = (blow: Blow): boolean => blow.outcome === "turned" && seats.includes(blow.target);
  return {
    ...dawn,
    saved: false,
    dead: [...dawn.dead, ...seats].sort((a, b) => a - b),
    blows: dawn.blows.map((blow) => (kills(blow) ? { ...blow, outcome: "killed" } : blow)),
  };
}

/** C7. It all happens at once, so the dying still act. */
function strike(
  night: Settled,
  doings: Doings,
  attack: Visit | null,
): Pick<Dawn, "blows" | "dead"> {
  const { done } = doings;
  const roleAt = (seat: Seat): RoleId | undefined => night.roles[seat];
  const attempt = (kind: Blow["kind"], { seat, target }: Visit): Blow => ({
    kind,
    seat,
    target,
    outcome: "killed",
  });
  const attacks = [
    ...(attack ? [attempt("pack", attack)] : []),
    ...withEffect(done, "attack").map((deed) => attempt("attack", deed)),
  ].map((blow) => ({ ...blow, outcome: defenceAgainst(night, doings, blow) ?? blow.outcome }));
  const diesOfALook = ({ target }: Visit): boolean => {
    const role = roleAt(target);
    return role !== undefined && ROLES[role].diesIfInvestigated === true;
  };
  const blows = [
    ...attacks,
    ...withEffect(done, "poison").map((deed) => attempt("poison", deed)),
    ...withEffect(done, "investigate")
      .filter(diesOfALook)
      .map((deed) => attempt("investigate", deed)),
  ];
  const isGuarded = (seat: Seat): boolean =>
    blows.some((blow) => blow.target === seat && blow.outcome === "guarded");
  const dying = [
    ...blows.filter((blow) => blow.outcome === "killed").map((blow) => blow.target),
    ...withEffect(done, "guard")
      .filter((deed) => isGuarded(deed.target))
      .map((deed) => deed.seat),
  ];
  return {
    // Whoever something else kills tonight is not turned.
    blows: blows.map((blow) =>
      blow.outcome === "turned" && dying.includes(blow.target)
        ? { ...blow, outcome: "killed" }
        : blow,
    ),
    dead: night.living.filter((seat) => dying.includes(seat)),
  };
}

/** The first thing that an attack meets, or null if nothing stands in its way. */
function defenceAgainst(
  night: Settled,
  { done, blocked }: Doings,
  { kind, seat, target }: Blow,
): Blow["outcome"] | null {
  const has = (effect: Effect): boolean =>
    withEffect(done, effect).some((deed) => deed.target === target);
  const role = night.roles[target];
  const whenAttacked = role && ROLES[role].whenAttacked;
  const isPack = kind === "pack";
  const cancel = isPack && night.rules.doubleSave === "dies" && has("heal") && has("save");
  if (blocked.some((other) => other === seat)) return "blocked";
  if (has("jail")) return "jailed";
  if (has("heal") && !cancel) return "healed";
  if (isPack && has("save") && !cancel) return "saved";
  if (isPack && whenAttacked === "survives-the-pack") return "immune";
  if (has("guard")) return "guarded";
  if (whenAttacked === "survives-once" && !night.scarred.includes(target)) return "endured";
  const isTurned = whenAttacked === "joins-the-pack" || has("recruit");
  return isPack && isTurned && !night.shown.includes(target) ? "turned" : null;
}

/** Every attempt on a life in a night that is over, however simple its deck. */
export function blowsOf({ blows, attacked, saved }: Night): readonly Blow[] {
  if (blows || attacked === null) return blows ?? [];
  return [{ kind: "pack", target: attacked, outcome: saved ? "healed" : "killed" }];
}

const SAVING: ReadonlySet<Effect | undefined> = new Set(["heal", "save", "guard", "jail"] as const);

/** Whether a role can keep the pack's victim alive. */
export function canSave(role: RoleId): boolean {
  return ROLES[role].powers.some((power) => SAVING.has(power.effect));
}

/** Whether a power can leave the pack's victim alive: saved, or else turned. */
export function mayUndoAttack({ effect }: Power): boolean {
  return SAVING.has(effect) || effect === "recruit";
}
