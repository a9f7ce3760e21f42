// What a role may declare. The rest of the game, and every screen, goes by this and not by its id.

import type { Seat } from "../../../engine/game.ts";
import type { Clue, Finding, Night, NightPick, Use, Visit } from "../events.ts";
import type { Objection } from "../refusals.ts";
import type { MafiaRules, RoleId, Side, Watch } from "../rules.ts";

/** `Act` names the moves that its powers are used by. */
export interface Role<Act extends string = never> {
  readonly side: Side;
  /** The pack know each other, and share the plain mafia's attack besides their own powers. */
  readonly inPack?: true;
  /** What it can do at night (M3, C3). */
  readonly powers: readonly Power<Act>[];

  /** A deck may hold several. It holds at most one of any other role. */
  readonly several?: true;
  /** Those who are dealt it know each other, so one alone makes no sense. */
  readonly fellowship?: true;
  /** The role that a detective takes it for (C9). */
  readonly seems?: RoleId;
  /** Learns at nightfall whether the player who was lynched that day was of the pack. */
  readonly hearsTheLynched?: true;
  /** Takes up this role when one who holds it is out (C11). */
  readonly succeeds?: RoleId;

  /** What comes of an attack on it, in place of death (C7). */
  readonly whenAttacked?: "survives-once" | "survives-the-pack" | "joins-the-pack";
  readonly diesIfInvestigated?: true;
  /** May shoot in its last turn (C13). */
  readonly shoots?: true;
  /** Either way its card is shown (C18, C24). */
  readonly whenLynched?: "is-spared" | "wins";

  /** Whether it may prove itself by showing its card (M15). */
  mayShow?(rules: MafiaRules): boolean;
  /** What its vote in a lynching counts for, once its card is shown. */
  readonly votesWhenShown?: number;
  /** May duel once a game (C19). */
  readonly duels?: true;

  /** How it wins alone while it lives (C23). */
  readonly winsBy?: "charming-all" | "outlasting" | "stealing";
}

export interface Power<Act extends string = string> {
  readonly act: Act;
  readonly watch: Watch;
  /** The one round in which it acts, or the first of those in which it does. */
  readonly onlyInRound?: number;
  readonly fromRound?: number;
  /** All who have it must agree on one target, and it is then used once (M7). */
  readonly joint?: true;
  /** Whether its holder may `pass`. Without this, they must use it while they can (C3). */
  mayPass?(rules: MafiaRules): boolean;
  /** How often it may be used in a game, if not every night. */
  readonly uses?: number;
  /** It names two players, as `target` and a higher `second`, unless only one is left. */
  readonly pair?: true;
  /** Its target is the pack's victim, whom its holder knows while they can use it (C6). */
  readonly atVictim?: true;
  /** Why it may not be aimed at this living player, or null if it may. */
  objection(night: Situation, aim: Aim): Objection | null;
  /** What it tells its holder about the target, at once. Such a pick is final (M5). */
  learns?(night: Situation): "side" | "role" | "is-detective";
  /** What it tells its holder at dawn, from the night's visits (C8). */
  reports?(visits: readonly Visit[], aim: Visit): Clue;
  /** What it does to its targets. The night works out how effects meet (C4, C7). */
  readonly effect?: Effect;
}

export type Effect =
  | "attack"
  | "poison"
  | "heal"
  | "save"
  | "guard"
  | "jail"
  | "block"
  | "recruit"
  | "investigate"
  | "link"
  | "admire"
  | "charm";

export interface Aim {
  readonly seat: Seat;
  readonly target: Seat;
  /** The target's role, where it is known. */
  readonly role: Role<string> | undefined;
}

/** What a power may go by. The state has all of it, and a view has what its viewer knows. */
export interface Situation {
  readonly rules: MafiaRules;
  readonly round: number;
  readonly living: readonly Seat[];
  readonly roles: readonly (RoleId | undefined)[];
  readonly findings: readonly Finding[];
  readonly nights: readonly Pick<Night, "picks">[];
  readonly spent: readonly Use[];
  readonly charmed: readonly Seat[];
  /** The open watch; by day, the last that was held. */
  readonly watch: Watch;
  /** The picks that stand tonight, of this watch and of those before it. */
  readonly picks: readonly NightPick[];
  /** The pack's victim, once midnight has settled on one. */
  readonly victim: Seat | null;
}
