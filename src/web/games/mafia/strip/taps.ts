// Turns taps into a night's answer. Each listed move is spelt as one or two keys, and so a screen
// needs no control that only some roles have.

import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { controlsOf } from "./controls.ts";

/** A seat, or `NOBODY`. */
export type Key = Seat;
export const NOBODY: Key = -1;

/** An answer in the making. */
export interface Tapping {
  /** The first of two taps. */
  readonly first?: Key | undefined;
  /** The latest tap, if it did not count. */
  readonly missed?: Key | undefined;
}

export type Answer = MafiaView["moves"][number];

interface Spelling {
  readonly keys: readonly Key[];
  readonly move: Answer;
}

export function answersOf(view: MafiaView): Answer[] {
  return view.phase === "night" ? view.moves.filter(({ seat }) => seat === view.you) : [];
}

/** Whom the viewer could save, if their taps answer two questions: save? And then, poison? */
export function patientOf(answers: readonly Answer[]): Seat | undefined {
  const save = answers.find(({ type }) => type === "save");
  const hasPoison = answers.some(({ type }) => type === "poison");
  return save && hasPoison ? targetOf(save) : undefined;
}

function targetOf(move: Answer): Key {
  return ("target" in move ? move.target : undefined) ?? NOBODY;
}

function secondOf(move: Answer): Seat | undefined {
  return "second" in move ? move.second : undefined;
}

export function usesBoth(move: Answer): boolean {
  return "save" in move && move.save === true;
}

function spellingsOf(view: MafiaView): Spelling[] {
  const answers = answersOf(view);
  if (controlsOf(view).taps === 1) return answers.map((move) => ({ keys: [targetOf(move)], move }));
  const patient = patientOf(answers);
  const mayUseBoth = answers.some(usesBoth);
  const anyKey = [...view.players.keys(), NOBODY];
  const waysTo = (move: Answer): Key[][] => {
    const target = targetOf(move);
    const second = secondOf(move);
    if (second !== undefined) {
      return [
        [target, second],
        [second, target],
      ];
    }
    // A suspect's other tap is only there to be seen, and so a finger on Nobody proves nothing.
    if (move.type === "suspect") return [...anyKey.map((key) => [target, key]), [NOBODY, target]];
    if (move.type === "poison" && patient !== undefined) {
      return [[usesBoth(move) ? patient : NOBODY, target]];
    }
    const twice = [target, target];
    return move.type === "save" && mayUseBoth ? [[target, NOBODY], twice] : [twice];
  };
  return answers.flatMap((move) => waysTo(move).map((keys) => ({ keys, move })));
}

/** What one tap leads to. The move, if there is one, is among those that the view lists. */
export function tapOn(
  view: MafiaView,
  { first }: Tapping,
  key: Key,
): { readonly tapping: Tapping; readonly move?: Answer } {
  const spellings = spellingsOf(view);
  if (first !== undefined) {
    const whole = spellings.find(({ keys }) => keys[0] === first && keys[1] === key);
    if (whole) return { tapping: {}, move: whole.move };
    // The first of two names is taken back by tapping it again.
    if (key === first) return { tapping: {} };
  }
  const begun = spellings.find(({ keys }) => keys[0] === key);
  if (!begun) return { tapping: { first, missed: key } };
  return begun.keys.length === 1 ? { tapping: {}, move: begun.move } : { tapping: { first: key } };
}

/** The taps that make one of the view's own moves. */
export function keysFor(view: MafiaView, wanted: Answer): readonly Key[] {
  const isWanted = ({ move }: Spelling): boolean =>
    move.type === wanted.type &&
    targetOf(move) === targetOf(wanted) &&
    secondOf(move) === secondOf(wanted) &&
    usesBoth(move) === usesBoth(wanted);
  return spellingsOf(view).find(isWanted)?.keys ?? [];
}
