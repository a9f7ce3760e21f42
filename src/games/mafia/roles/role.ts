// What a role may declare. The rest of the game, and every screen, goes by this and not by its id.

import type { Seat } from "../../../engine/game.ts";
import type { Finding, Night } from "../events.ts";
import type { Objection } from "../refusals.ts";
import type { MafiaRules, NightAct, RoleId, Side } from "../rules.ts";

export interface Role {
  readonly side: Side;
  /** The pack know each other, and attack together. */
  readonly inPack?: true;
  /** What it can do at night (M3). */
  readonly powers: readonly Power<RoleAct>[];
  /** Whether it may prove itself by showing its card (M15). */
  mayShow?(rules: MafiaRules): boolean;
}

/** Suspecting is open to everyone, and every other act belongs to a role. */
export type RoleAct = Exclude<NightAct, "suspect">;

export interface Power<Act extends NightAct = NightAct> {
  readonly act: Act;
  /** All who have it must agree on one target, and it is then used once (M7). */
  readonly joint?: true;
  /** Why it may not be aimed at this living player, or null if it may. */
  objection(night: Situation, aim: Aim): Objection | null;
  /** What it tells its holder about the target, at once. Such a pick is final (M5). */
  learns?(night: Situation): "side" | "role";
  /** What it does at dawn. */
  effects?(target: Seat): readonly Effect[];
}

export interface Aim {
  readonly seat: Seat;
  readonly target: Seat;
  /** The target's role, where it is known. */
  readonly role: Role | undefined;
}

export interface Effect {
  readonly type: "attack" | "protect";
  readonly target: Seat;
}

/** What a power may go by. The state has all of it, and a view has what its viewer knows. */
export interface Situation {
  readonly rules: MafiaRules;
  readonly round: number;
  readonly living: readonly Seat[];
  readonly roles: readonly (RoleId | undefined)[];
  readonly findings: readonly Finding[];
  readonly nights: readonly Pick<Night, "picks">[];
}
