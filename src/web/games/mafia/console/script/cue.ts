// A script is a generator. It yields what to say and ask, and is handed back the narrator's answer.
// Only the answers are kept: running the script over them again finds the place, after a reload or
// an undo alike.
import type { Seat } from "../../../../../engine/game.ts";
import type { MafiaEvent, Total } from "../../../../../games/mafia/events.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import type { Line, Sting } from "../../../../../text/speech.ts";
import type { MomentKind } from "../../../../art/Moment.tsx";
import type { SceneTime } from "../../../../art/Scene.tsx";

/** The chosen seats, a count of hands, or the index of a button. */
export type Answer = readonly number[];

/** Follows the seat in an answer that the console drew. It is stored, and is no seat. */
export const DRAWN = -1;

/** Answers by the id of their cue. Ids are stored, so a change to one loses a narrator's place. */
export type Notes = Readonly<Record<string, Answer>>;

export type Script<Result = void> = Generator<Cue, Result, Answer>;

export interface Cue {
  readonly id: string;
  readonly time: SceneTime;
  readonly eyebrow?: string | undefined;
  readonly title: string;
  /** For the table to hear. */
  readonly say?: readonly string[];
  readonly sting?: Sting | undefined;
  /** For whoever holds the device. */
  readonly aside?: string | undefined;
  readonly show?: Exhibit | undefined;
  /** Keeps the slow count that gives a dead role as long as a living one. */
  readonly counts?: boolean;
  /** The room has moved since, so undo takes back that move and not this answer. */
  readonly isPast?: boolean;
  /** On one device: only this player may see it, and no undo leads back to their answer. */
  readonly secretTo?: Seat;
  /** Before there is a match: who can be taken out, and the note that says so. */
  readonly leaving?: Leaving;
  readonly ask: Ask;
}

export interface Leaving {
  readonly id: string;
  readonly seats: readonly Seat[];
}

export type Exhibit =
  | { readonly type: "picture"; readonly picture: MomentKind }
  | { readonly type: "players"; readonly seats: readonly Seat[] }
  | { readonly type: "totals"; readonly totals: readonly Total[]; readonly passes: number }
  | { readonly type: "lines"; readonly lines: readonly string[] }
  | { readonly type: "thumb"; readonly isDown: boolean }
  | { readonly type: "role"; readonly role: RoleId }
  /** One tap tells the first of `roles`, two the second, and so on. */
  | {
      readonly type: "shoulders";
      readonly seats: readonly Seat[];
      readonly roles: readonly RoleId[];
    }
  | { readonly type: "news"; readonly event: MafiaEvent }
  | { readonly type: "cards" | "board" };

export type Ask =
  /** The first is the thing to do. */
  | { readonly type: "buttons"; readonly buttons: readonly Choice[] }
  | SeatsAsk
  | { readonly type: "role"; readonly roles: readonly RoleId[] }
  | { readonly type: "hands"; readonly most: number }
  /** The device itself speaks to closed eyes, and goes on when it has finished. */
  | { readonly type: "aloud"; readonly lines: readonly Line[] };

export interface SeatsAsk {
  readonly type: "seats";
  readonly seats: readonly Seat[];
  readonly least: number;
  readonly most: number;
  /** Already chosen: on a phone, by a bot, or before the call was interrupted. */
  readonly marked?: readonly Seat[];
  /** The words on a button that answers with nobody. */
  readonly none?: string | undefined;
  readonly lot?: Lot;
}

/** An offer to draw a name. It always asks first. */
export interface Lot {
  readonly label: string;
  /** Whom to draw from, unless the narrator says otherwise. */
  readonly among: readonly Seat[];
}

/** A button with `moves` is not noted: the room changes, and the script with it. */
export interface Choice {
  readonly label: string;
  readonly moves?: readonly MafiaMove[];
  /** Starts the match with this deal, and `moves` already played. */
  readonly deal?: readonly RoleId[];
  /** For what its cue has not warned of: a question, and what will follow. */
  readonly warning?: readonly [question: string, ...consequences: string[]];
}

interface Place {
  /** Null when the script has run out. */
  readonly cue: Cue | null;
  /** The ids of the cues answered since the room last moved, which undo takes back first. */
  readonly trail: readonly string[];
}

export function placeIn(script: Script, notes: Notes): Place {
  const trail: string[] = [];
  let next = script.next([]);
  while (!next.done) {
    const cue = next.value;
    const answer = notes[cue.id];
    if (!answer || !fits(cue.ask, answer)) return { cue, trail };
    if (cue.secretTo !== undefined) trail.length = 0;
    else if (!cue.isPast) trail.push(cue.id);
    next = script.next(answer);
  }
  return { cue: null, trail };
}

/** An answer that no longer fits, such as a player since removed, is asked for again. */
export function fits(ask: Ask, answer: Answer): boolean {
  const [first = -1] = answer;
  switch (ask.type) {
    case "buttons":
      return ask.buttons[first] !== undefined && !ask.buttons[first].moves;
    case "seats":
      if (answer.length === 0 && ask.none) return true;
      if (ask.lot && answer[1] === DRAWN) return ask.seats.includes(first);
      if (answer.length < ask.least || answer.length > ask.most) return false;
      return answer.every((seat) => ask.seats.includes(seat));
    case "role":
      return ask.roles[first] !== undefined;
    case "hands":
      return first >= 0 && first <= ask.most;
    case "aloud":
      return true;
  }
}

/** The same script, with each cue changed on its way out. */
export function* amended<Result>(
  script: Script<Result>,
  change: (cue: Cue) => Cue,
): Script<Result> {
  let next = script.next([]);
  while (!next.done) next = script.next(yield change(next.value));
  return next.value;
}

/** Takes the lines out of `unsaid` as soon as the script has a cue to open with them. */
export function openedWith<Result>(unsaid: string[], script: Script<Result>): Script<Result> {
  return amended(script, (cue) => ({ ...cue, say: [...unsaid.splice(0), ...(cue.say ?? [])] }));
}

/** Runs a script with no room to move in, and gives the moves that it would have made. */
export function* rehearsed(script: Script): Script<readonly MafiaMove[]> {
  for (let next = script.next([]); !next.done; ) {
    const cue = next.value;
    const choices = cue.ask.type === "buttons" ? cue.ask.buttons : null;
    const ask = choices ? buttons(...choices.map(({ moves: _, ...choice }) => choice)) : cue.ask;
    const answer = yield { ...cue, ask };
    const moves = choices?.[answer[0] ?? 0]?.moves;
    if (moves) return moves;
    next = script.next(answer);
  }
  return [];
}

export function buttons(...choices: readonly (Choice | string | false)[]): Ask {
  const shown = choices.filter((choice) => choice !== false);
  return {
    type: "buttons",
    buttons: shown.map((choice) => (typeof choice === "string" ? { label: choice } : choice)),
  };
}

export function oneOf(seats: readonly Seat[], more: Partial<SeatsAsk> = {}): SeatsAsk {
  return { type: "seats", seats, least: 1, most: 1, ...more };
}

/** Some players, or with none a picture in their place. */
export function playersOr(seats: readonly Seat[], kind: MomentKind): Exhibit {
  return seats.length > 0 ? { type: "players", seats } : picture(kind);
}

export function picture(kind: MomentKind): Exhibit {
  return { type: "picture", picture: kind };
}
