// The contract between a game and everything that hosts it. A game is pure: no clock, no I/O, no
// sentences, and no chance but the dice that it is handed.
import type { Dice } from "./dice.ts";
import type { Switches } from "./switches.ts";

/** An index into a match's players. */
export type Seat = number;

/** A seat, the whole room (null), or a human narrator. */
export type Viewer = Seat | null | "narrator";

export type Audience = "everyone" | readonly Viewer[];

export interface BaseRules {
  readonly game: string;
  readonly name?: string;
}

export interface BaseMove {
  readonly type: string;
  /** Absent from a table move, which comes from a timer, the host or a narrator. */
  readonly seat?: Seat;
  readonly step?: string;
}

export interface BaseEvent {
  readonly type: string;
}

export interface BasePlayer {
  readonly name: string;
  readonly alive: boolean;
  /** Where the viewer knows it. */
  readonly side?: string;
}

export interface Result {
  readonly side: string;
  readonly winners: readonly Seat[];
}

/** The part of a view that a game builds. The match adds the rest. */
export interface BaseScene {
  readonly game: string;
  readonly rules: BaseRules;
  readonly phase: string;
  readonly players: readonly BasePlayer[];
  readonly result: Result | null;
}

/** The types that make up one game. */
export interface Parts {
  rules: BaseRules;
  state: unknown;
  move: BaseMove;
  event: BaseEvent;
  scene: BaseScene;
}

export type View<P extends Parts = Parts> = P["scene"] & {
  readonly you: Seat | null;
  readonly step: string;
  readonly moves: readonly (P["move"] & { readonly seat: Seat; readonly step: string })[];
  readonly events: readonly P["event"][];
};

/** An event and who witnesses it. There is no default audience, so none is public by mistake. */
export interface Told<Event> {
  readonly to: Audience;
  readonly event: Event;
}

export interface Outcome<P extends Parts> {
  readonly state: P["state"];
  readonly told: readonly Told<P["event"]>[];
}

export interface Setup<Rules> {
  readonly rules: Rules;
  readonly players: readonly string[];
  /** A fixed deal, unchecked, or undefined to deal by lot. */
  readonly deal: unknown;
  /** The revision to behave as: an old record must replay as it was played. */
  readonly revision: number;
}

/** What a player who is alone among bots has asked to be. */
export interface Wish<Rules> {
  readonly rules: Rules;
  readonly players: number;
  readonly seat: Seat;
  /** A role or, in a game without roles, a side. */
  readonly role: string;
}

/** The step that one table is waiting on. All of it is public. */
export interface Clock {
  readonly step: string;
  /** Which of a room's timers applies. */
  readonly phase: string;
  readonly seats: readonly Seat[];
  /** The table move that closes the step when time is up or the host skips. */
  readonly timeout: BaseMove;
  /** False where closing the step picks the winner, so that a playing host is not offered it. */
  readonly skippable: boolean;
  /** Closing the step may draw a lot that no event tells of, so the room says that it might have. */
  readonly mayDraw?: boolean;
  /** About how long a bot takes over a move, so that people can follow and have their say. */
  readonly botMs: number;
}

/** A pause in which every screen tells one public event. */
export interface Beat {
  readonly ms: number;
  /** Players who must change seats afterwards, in a room that is together. */
  readonly regroup?: readonly Seat[];
}

/** What a viewer may do in chat. Everyone hears `table`. */
export interface Channels {
  readonly speak: readonly string[];
  readonly hear: readonly string[];
  readonly exclaim: boolean;
}

export type BotLevel = "random" | "sharp";

export type Bot<P extends Parts> = (view: View<P>, dice: Dice) => P["move"] | null;

export interface Game<P extends Parts = Parts> {
  readonly id: string;
  /** Goes up whenever the same seed and moves would give other views. */
  readonly revision: number;
  readonly presets: Readonly<Record<string, P["rules"]>>;
  /** What a switch is when nothing sets it. A new switch defaults to what the game did before. */
  readonly defaults: P["rules"];
  readonly switches: Switches;
  readonly sides: readonly string[];
  /** The phases that a room may put a timer on. */
  readonly timedPhases: readonly string[];
  /** Those of them that some rules can come to, if not all. */
  phasesUnder?(rules: P["rules"]): readonly string[];
  /** Whether a person may narrate, seeing every secret and moving for any seat. */
  readonly narratable: boolean;

  /** What is dealt to this many players, by id. Throws `bad-rules` if they cannot play. */
  deck(rules: P["rules"], players: number): Readonly<Record<string, number>>;
  setup(setup: Setup<P["rules"]>, dice: Dice): Outcome<P>;
  /** A fixed deal that grants the wish and leaves the rest to the dice. Throws `bad-rules`. */
  dealWith?(wish: Wish<P["rules"]>, dice: Dice): unknown;
  /** The fixed deal of a finished match's return leg, or null if it has none. */
  returnLeg?(state: P["state"], dice: Dice): unknown;

  /** Turns unchecked input into a move with no `step` and no stray field, or throws. */
  parseMove(input: Readonly<Record<string, unknown>>, seats: number): P["move"];
  /** Every distinct move open to a seat. Each is a new object, for the match to stamp. */
  moves(state: P["state"], seat: Seat): P["move"][];
  /**
   * A hint that spares a server work. True only if the states have the same steps, moves, clocks,
   * channels and result.
   */
  standsStill?(before: P["state"], after: P["state"]): boolean;
  /**
   * A second hint, for a move that stood still. Whoever is not listed hears only its public events,
   * and their scene changes exactly as the public one does.
   */
  privyTo?(after: P["state"], move: P["move"]): readonly Viewer[];
  /** Throws `illegal-move` or returns the next state. It never changes the one it is given. */
  apply(state: P["state"], move: P["move"], dice: Dice): Outcome<P>;

  /** Built up from what the viewer may know, never by deleting from the state. */
  scene(state: P["state"], viewer: Viewer): P["scene"];
  step(state: P["state"], seat: Seat | null): string;
  result(state: P["state"]): Result | null;
  /** The side on which a seat won or lost, if that may not be the `side` in its last scene. */
  sideAtEnd?(state: P["state"], seat: Seat): string;

  clocks(state: P["state"]): readonly Clock[];
  beat(event: P["event"]): Beat | null;
  channels(state: P["state"], viewer: Viewer): Channels;

  bot(level: BotLevel, view: View<P>, dice: Dice): P["move"] | null;
  /** A bot's view with fewer moves, so that the one person among bots gets a game. */
  sparing?(view: View<P>, learner: Seat, state: P["state"]): View<P>;
  /**
   * How far into the step a bot holds this move back, out of courtesy to the seats of people.
   * Infinity means until the state changes.
   */
  botWaitMs(state: P["state"], move: P["move"], people: readonly Seat[]): number;
}

export const BOT_LEVELS: readonly BotLevel[] = ["random", "sharp"];

export function hears(audience: Audience, viewer: Viewer): boolean {
  return audience === "everyone" || audience.includes(viewer);
}
