// What tonight's picks come to, once blocks are taken into account (C4).

import type { Seat } from "../../../engine/game.ts";
import { isSame } from "../../../engine/plain.ts";
import type { NightPick, Visit } from "../events.ts";
import type { RoleAct } from "../roles/index.ts";
import type { Effect, Power, Situation } from "../roles/role.ts";
import { powerBehind, targetsOf } from "./picks.ts";

/** One power at work on one player. */
export interface Deed extends Visit {
  readonly power: Power<RoleAct>;
}

/** The pack's attack is left out, since it is made once for all who picked it. */
function deedsFrom(night: Situation, pick: NightPick): Deed[] {
  const { seat } = pick;
  const power = powerBehind(night, pick);
  if (!power || power.joint) return [];
  const deeds = targetsOf(pick).map((target) => ({ seat, target, power }));
  const saving: NightPick = { seat, act: "save", target: night.victim };
  return pick.save ? [...deeds, ...deedsFrom(night, saving)] : deeds;
}

export function withEffect(deeds: readonly Deed[], effect: Effect): Deed[] {
  return deeds.filter((deed) => deed.power.effect === effect);
}

export interface Doings {
  /** The blocked and the jailed, in seat order. */
  readonly blocked: readonly Seat[];
  /** Those that take effect, and those that a block has made idle. */
  readonly done: readonly Deed[];
  readonly idle: readonly Deed[];
}

export function doingsOf(night: Situation): Doings {
  const deeds = night.picks.flatMap((pick) => deedsFrom(night, pick));
  const held = withEffect(deeds, "block").map((deed) => deed.target);
  const jailings = withEffect(deeds, "jail").filter((deed) => !held.includes(deed.seat));
  const stopped = [...held, ...jailings.map((deed) => deed.target)];
  const works = (deed: Deed): boolean => {
    if (deed.power.effect === "jail") return jailings.includes(deed);
    return deed.power.watch === "dusk" || !stopped.includes(deed.seat);
  };
  return {
    blocked: night.living.filter((seat) => stopped.includes(seat)),
    done: deeds.filter(works),
    idle: deeds.filter((deed) => !works(deed)),
  };
}

/** C8, by the visitor's seat and then by the host's. `attack` is the pack's, by its carrier. */
export function visitsOf({ blocked, done }: Doings, attack: Visit | null): Visit[] {
  const outings = done.filter(({ power }) => power.effect !== "link" && power.effect !== "admire");
  return [...outings, ...(attack ? [attack] : [])]
    .filter(({ seat }) => !blocked.includes(seat))
    .map(({ seat, target }) => ({ seat, target }))
    .sort((a, b) => a.seat - b.seat || a.target - b.target)
    .filter((visit, index, all) => !isSame(visit, all[index - 1]));
}
