import type { Seat } from "../../engine/game.ts";
import type { NightAct, RoleId, Side, Watch, WinningSide } from "./rules.ts";

/**
 * What a narrator says of a move: that chance and no player chose its target, or that it is a look
 * that was answered at the table before a removal.
 */
export type Narrated = "drawn" | "late";

export interface NightPick {
  readonly seat: Seat;
  readonly act: NightAct | "pass";
  /** Null for a pass. */
  readonly target: Seat | null;
  /** The higher seat, where a power names two. */
  readonly second?: Seat;
  /** On a poisoning: the witch also saves the victim (C6). */
  readonly save?: true;
  readonly narrated?: Narrated;
  /** Absent at midnight, which is the whole night of a simple deck. */
  readonly watch?: Exclude<Watch, "midnight">;
}

/** One use of a power that has only so many. */
export interface Use {
  readonly seat: Seat;
  readonly act: NightAct;
}

/** C8 */
export interface Visit {
  readonly seat: Seat;
  readonly target: Seat;
}

export interface Finding {
  readonly round: number;
  /** The detective, or the medium. */
  readonly seat: Seat;
  readonly target: Seat;
  readonly side: Side;
  readonly role?: RoleId;
}

/** What a power other than a finding told its holder, who is `seat`. Seats are in rising order. */
export type Clue = { readonly seat: Seat } & (
  | { readonly type: "probed"; readonly target: Seat; readonly detective: boolean }
  | { readonly type: "tracked"; readonly target: Seat; readonly visited: readonly Seat[] }
  | { readonly type: "watched"; readonly target: Seat; readonly visitors: readonly Seat[] }
  /** They were blocked, and learnt nothing (C4). */
  | { readonly type: "foiled" }
);

export type DatedClue = Clue & { readonly round: number };

/** C11 */
export interface RoleChange {
  readonly round: number;
  readonly seat: Seat;
  readonly from: RoleId;
  readonly role: RoleId;
  /** The player whose going brought it about, or null if the pack's attack did. */
  readonly after: Seat | null;
}

/** One attempt on a life, and what it met (C7). */
export interface Blow {
  readonly kind: "pack" | "attack" | "poison" | "investigate";
  /** Who struck. The pack's attack names its carrier, where the deck makes that matter. */
  readonly seat?: Seat;
  readonly target: Seat;
  readonly outcome:
    | "killed"
    | "blocked"
    | "jailed"
    | "healed"
    | "saved"
    | "immune"
    | "guarded"
    | "endured"
    | "turned";
}

/** All that happened in one night. */
export interface Night {
  readonly round: number;
  readonly picks: readonly NightPick[];
  /** The pack's victim. Null if they had none, or if the game ended before dawn. */
  readonly attacked: Seat | null;
  readonly saved: boolean;
  /**
   * These two are there for a night that reached its dawn, unless `attacked` and `saved` say it all,
   * as they do with the first four roles. `blowsOf` reads either form.
   */
  readonly blows?: readonly Blow[];
  readonly blocked?: readonly Seat[];
}

export interface Nomination {
  /** Null when the list was filled by lot. */
  readonly seat: Seat | null;
  /** Null for a pass. */
  readonly target: Seat | null;
  readonly text?: string;
}

export interface Total {
  readonly seat: Seat;
  readonly votes: number;
}

interface Tally {
  readonly totals: readonly Total[];
  readonly passes: number;
  /** Its votes have only now been shown (C22). */
  readonly sealed?: true;
}

export type DayDecider = "vote" | "lot" | "verdict";
export type Sparing = "passes" | "no-votes" | "tie" | "verdict" | "no-contest";

/** How an election ended: the first two give a captain, the third may, and the rest do not. */
export type ElectionDecider =
  | "vote"
  | "unopposed"
  | "appointed"
  | "no-candidates"
  | "all-stood"
  | "tie"
  | "no-votes"
  | "confession";

export type EndCause =
  | "no-mafia"
  | "no-town"
  | "parity"
  | "one-left"
  | "last-turn"
  | "handshake"
  | "no-handshake"
  | "stalemate"
  | "all-dead"
  | "lovers"
  | "charming-all"
  | "outlasting"
  | "stealing"
  /** The two halves of `side-wipeout`: the plain townspeople, and the town's other roles. */
  | "no-townspeople"
  | "no-powers";

/** A death's `role` is there only where the rules reveal it (M17). */
interface Death {
  readonly seat: Seat;
  readonly role?: RoleId;
}

/** Events that only some witness. */
type SecretEvent =
  /** To its seat; `partners` are the rest of the pack, or the other masons. */
  | {
      readonly type: "dealt";
      readonly seat: Seat;
      readonly role: RoleId;
      readonly partners: readonly Seat[];
    }
  | ({ readonly type: "picked"; readonly round: number } & NightPick)
  | ({ readonly type: "found" } & Finding)
  | Clue
  /** To the pack and a witch who can still save, as the late watch opens (C6). */
  | { readonly type: "marked"; readonly round: number; readonly victim: Seat | null }
  /** To the lovers and to cupid (C12). */
  | { readonly type: "linked"; readonly seats: readonly Seat[] }
  /** To the charmed and the piper: all who are charmed so far (C8). */
  | { readonly type: "charmed"; readonly round: number; readonly seats: readonly Seat[] }
  /** To its seat, and to the living pack if that is what they join (C11). */
  | { readonly type: "became"; readonly seat: Seat; readonly role: RoleId }
  /** To one who has just joined the pack. */
  | { readonly type: "joined"; readonly seat: Seat; readonly partners: readonly Seat[] }
  /** To watching ghosts and the narrator as it ends, and to everyone else once the game is over. */
  | ({ readonly type: "night-told" } & Night);

type PublicEvent =
  | { readonly type: "readied"; readonly seat: Seat }
  | { readonly type: "night-fell"; readonly round: number }
  /** Told only on a night that has more watches than midnight. */
  | { readonly type: "watch-began"; readonly round: number; readonly watch: Watch }
  | ({ readonly type: "killed"; readonly round: number } & Death)
  | { readonly type: "quiet-night"; readonly round: number }
  | { readonly type: "day-began"; readonly round: number }
  | { readonly type: "nominations-opened" }
  | ({ readonly type: "nominated" } & Nomination)
  | { readonly type: "defence-opened"; readonly candidates: readonly Seat[] }
  | { readonly type: "defended"; readonly seat: Seat; readonly text?: string }
  /** `revote` counts today's revotes so far. */
  | {
      readonly type: "ballot-opened";
      readonly candidates: readonly Seat[];
      readonly revote: number;
    }
  /** In a lynching or an election: an open vote as it is cast, or a sealed one at the close. A pass has no target. */
  | {
      readonly type: "voted";
      readonly seat: Seat;
      readonly target: Seat | null;
      readonly text?: string;
    }
  /** A secret or sealed ballot's first vote from this seat. */
  | { readonly type: "cast"; readonly seat: Seat }
  | ({ readonly type: "tallied" } & Tally)
  | { readonly type: "tied"; readonly seats: readonly Seat[] }
  | ({ readonly type: "lynched"; readonly round: number; readonly by: DayDecider } & Death)
  | { readonly type: "spared"; readonly round: number; readonly by: Sparing }
  /** A lynching that its victim survives, without their vote (C18). */
  | {
      readonly type: "pardoned";
      readonly round: number;
      readonly by: DayDecider;
      readonly seat: Seat;
      readonly role: RoleId;
    }
  | ({ readonly type: "removed" } & Death)
  | ({ readonly type: "grieved"; readonly round: number } & Death)
  /** `seat` dies. `by` shot them, and has shown the card `as`. */
  | ({
      readonly type: "shot";
      readonly round: number;
      readonly by: Seat;
      readonly as: RoleId;
    } & Death)
  /** `by` showed the card `as` and duelled `target`. `seat` is whichever of the two died. */
  | ({
      readonly type: "duelled";
      readonly round: number;
      readonly by: Seat;
      readonly as: RoleId;
      readonly target: Seat;
    } & Death)
  | {
      readonly type: "confessed";
      readonly round: number;
      readonly seat: Seat;
      readonly role: RoleId;
    }
  /** `words` says whether they have last words (C13). */
  | {
      readonly type: "turn-began";
      readonly phase: "last" | "bequeath";
      readonly seat: Seat;
      readonly words: boolean;
    }
  /** The end of a turn to speak. */
  | {
      readonly type: "spoke";
      readonly phase: "last" | "campaign" | "speech";
      readonly seat: Seat;
      readonly text?: string;
    }
  /** No target means that the office ends (C14). */
  | { readonly type: "bequeathed"; readonly seat: Seat; readonly target: Seat | null }
  | { readonly type: "speeches-opened"; readonly speakers: readonly Seat[] }
  /** The day goes on after a lost duel (C19). */
  | { readonly type: "talk-resumed" }
  /** `held` says that the dawn waits for it, and `day-began` with it (C16). */
  | { readonly type: "election-opened"; readonly held: boolean }
  | { readonly type: "stood"; readonly seat: Seat; readonly stands: boolean }
  /** `again` is true after a tie. */
  | {
      readonly type: "campaign-opened";
      readonly candidates: readonly Seat[];
      readonly again: boolean;
    }
  | { readonly type: "withdrew"; readonly seat: Seat }
  | { readonly type: "election-ballot-opened"; readonly candidates: readonly Seat[] }
  | ({ readonly type: "election-tallied" } & Tally)
  /** No seat means no captain. */
  | { readonly type: "elected"; readonly seat: Seat | null; readonly by: ElectionDecider }
  | { readonly type: "accused"; readonly seat: Seat; readonly target: Seat; readonly text?: string }
  | { readonly type: "showed"; readonly seat: Seat; readonly role: RoleId }
  | { readonly type: "claimed"; readonly seat: Seat; readonly role: RoleId }
  | { readonly type: "reported"; readonly seat: Seat; readonly target: Seat; readonly side: Side }
  | { readonly type: "showdown-began"; readonly mafia: number }
  /** An offer taken back has no target. */
  | { readonly type: "offered"; readonly seat: Seat; readonly target: Seat | null }
  | { readonly type: "shook"; readonly seats: readonly [Seat, Seat] }
  | { readonly type: "ended"; readonly side: WinningSide; readonly cause: EndCause };

interface Closing {
  /** On the first news of a step that `advance` closed: whose choice it was still waiting for. */
  readonly unanswered?: readonly Seat[];
}

export type MafiaEvent = (SecretEvent | PublicEvent) & Closing;

export type EventOf<Type extends MafiaEvent["type"]> = Extract<MafiaEvent, { type: Type }>;
