import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Deck } from "./deck.ts";
import type { DatedClue, Night, NightPick, Nomination, RoleChange, Use, Visit } from "./events.ts";
import type { Dawn } from "./night/resolve.ts";
import { inPack } from "./roles/index.ts";
import type { Situation } from "./roles/role.ts";
import type { Half, MafiaRules, Phase, RoleId, Side, WinningSide } from "./rules.ts";

export interface Vote {
  readonly seat: Seat;
  /** Null for a pass. */
  readonly target: Seat | null;
}

export interface Offer {
  readonly seat: Seat;
  readonly target: Seat;
}

/** What a campaign and its ballot share (C16). */
export interface Race {
  readonly candidates: readonly Seat[];
  /** All who ever stood, none of whom votes. */
  readonly stood: readonly Seat[];
  /** Whether this is the second try, after a tie. */
  readonly again: boolean;
}

/** What a defence and its ballot share. */
export interface Trial {
  readonly candidates: readonly Seat[];
  /** Whether the candidates are tied leaders, who do not vote (C21). */
  readonly runoff: boolean;
}

/** A place in the queue that follows a death (C13, C14). */
export type Turn = { readonly speaker: Seat } & (
  | {
      readonly phase: "last";
      readonly words: boolean;
      /** They confessed or lost a duel, so all know that they have no shot. */
      readonly disarmed: boolean;
      readonly mayShoot: boolean;
    }
  | { readonly phase: "bequeath" }
);

/** What the game goes back to when the queue is empty. */
export type Sequel =
  | { readonly type: "next-half"; readonly after: Half }
  /** After a lost duel. `speakers` is null unless speeches were under way. */
  | { readonly type: "talk"; readonly speakers: readonly Seat[] | null };

export type Stage =
  | { readonly phase: "deal" | "discuss"; readonly ready: readonly Seat[] }
  | { readonly phase: "night" }
  | (Turn & { readonly sequel: Sequel })
  | { readonly phase: "stand"; readonly answered: readonly Seat[]; readonly stood: readonly Seat[] }
  | (Race & { readonly phase: "campaign"; readonly speaker: Seat })
  | (Race & { readonly phase: "elect"; readonly votes: readonly Vote[] })
  /** `next` is null until the captain has said which way the turn goes round (C17). */
  | { readonly phase: "speech"; readonly speaker: Seat; readonly next: readonly Seat[] | null }
  | { readonly phase: "nominate"; readonly nominations: readonly Nomination[] }
  | (Trial & { readonly phase: "defence"; readonly speaker: Seat })
  | (Trial & { readonly phase: "vote"; readonly votes: readonly Vote[] })
  | { readonly phase: "showdown"; readonly offers: readonly Offer[] }
  | { readonly phase: "over"; readonly side: WinningSide; readonly winners: readonly Seat[] };

export type StageOf<P extends Phase> = Stage & { readonly phase: P };

/** What one player has been told of another. It may since have stopped being true (C11). */
export interface Known {
  readonly role?: RoleId;
  readonly side?: Side;
  readonly charmed?: true;
}

/** A choice of the night that nobody made. It is as secret as the picks that it lacked. */
export type Lapse = { readonly round: number } & (
  | {
      /** A lot settled the pack's victim, for they had picked nobody, or else were split evenly. */
      readonly type: "drawn";
      readonly wereSplit: boolean;
      /** They could not agree, and a narrator drew the name that stands as their pick. */
      readonly byNarrator?: true;
    }
  | {
      /** A power of this seat's own went unused, for want of any answer. */
      readonly type: "unused";
      readonly seat: Seat;
    }
);

export interface KnownLapse {
  readonly lapse: Lapse;
  /** Those who saw the picks, and so learn nothing new from it. */
  readonly knownTo: readonly Seat[];
}

/** A final pick stands before any `suspect` that its maker adds, and stays their pick (M5). */
export interface MafiaState extends Situation {
  readonly names: readonly string[];
  /** Each seat's present role. */
  readonly roles: readonly RoleId[];
  readonly deck: Deck;
  /** The seats whose role everyone has seen. */
  readonly shown: readonly Seat[];
  readonly stage: Stage;
  /** Counts the steps opened. Only public happenings open one, so it tells no secret. */
  readonly steps: number;
  /** Halves begun since the last death or removal (M21). */
  readonly quietHalves: number;

  readonly nights: readonly Night[];
  /** Those of tonight's picks that a block has already made fail (C4). */
  readonly failed: readonly NightPick[];
  /** Uses that a block left unspent, and that their holders still take for spent. */
  readonly seemSpent: readonly Use[];
  /** Who carries out the pack's attack tonight (C5). */
  readonly carrier: Seat | null;
  /** A night's outcome that waits for the election (C16). */
  readonly held: Dawn | null;
  readonly clues: readonly DatedClue[];
  readonly changes: readonly RoleChange[];
  readonly lapses: readonly KnownLapse[];
  /** By the seat that knows, and then by the seat that it is known of. */
  readonly known: readonly ReadonlyMap<Seat, Known>[];
  /** `by` linked them. `grieved` is the one whom everyone has seen die of it. */
  readonly lovers: {
    readonly seats: readonly Seat[];
    readonly by: Seat;
    readonly grieved: Seat | null;
  } | null;
  readonly admirers: readonly Visit[];
  /** Those who have used up their one survival (C7). */
  readonly scarred: readonly Seat[];

  readonly queue: readonly Turn[];
  /** The new dead, who are not ghosts until the queue is empty (C15). */
  readonly unburied: readonly Seat[];
  readonly lastOut: Seat | null;
  /** Who died by lynching today. */
  readonly lynched: Seat | null;
  /** Those who won by being lynched (C24). */
  readonly martyrs: readonly Seat[];

  readonly isElectionDue: boolean;
  readonly captain: Seat | null;
  readonly voteless: readonly Seat[];
  readonly revotes: number;
  /** One entry for each claim or report made today (M16), and for each accusation (C27). */
  readonly talked: readonly Seat[];
  readonly accused: readonly Seat[];
}

export function roleOf(state: MafiaState, seat: Seat): RoleId {
  return at(state.roles, seat);
}

export function isAlive(state: MafiaState, seat: Seat): boolean {
  return state.living.includes(seat);
}

export function isOfPack(state: MafiaState, seat: Seat): boolean {
  return inPack(state.roles[seat]);
}

export function livingPack(state: MafiaState): Seat[] {
  return state.living.filter((seat) => isOfPack(state, seat));
}

/** C18: the living who have a vote, who are also those who may stand trial. */
export function electorsOf({ living, voteless }: MafiaState): readonly Seat[] {
  return voteless.length === 0 ? living : living.filter((seat) => !voteless.includes(seat));
}

/** M18: whether these rules show a ghost every role, pick and finding. */
export function ghostsSeeAll({ ghosts }: MafiaRules): boolean {
  return ghosts !== "blind";
}

/** Whether it is this seat's turn after their death, or to hand on the captaincy. */
export function hasTurn({ stage }: MafiaState, seat: Seat): boolean {
  return (stage.phase === "last" || stage.phase === "bequeath") && stage.speaker === seat;
}

/** C15, C27: the living, and a dead player during their last words. */
export function hasVoice(state: MafiaState, seat: Seat): boolean {
  const { stage } = state;
  return isAlive(state, seat) || (stage.phase === "last" && stage.speaker === seat && stage.words);
}

/** Which half a phase belongs to; the deal, the showdown and the end belong to neither. */
export function halfOf(phase: Phase): Half | null {
  if (phase === "night") return "night";
  return phase === "deal" || phase === "showdown" || phase === "over" ? null : "day";
}

/** M2: whether a round, and so the game, begins with this half. */
export function opensRound({ start }: MafiaRules, half: Half): boolean {
  return half === start;
}

export function isElection(phase: Phase): boolean {
  return phase === "stand" || phase === "campaign" || phase === "elect";
}

/** Whether a phase is a turn in the queue that follows a death. */
export function isTurn(phase: Phase): boolean {
  return phase === "last" || phase === "bequeath";
}
