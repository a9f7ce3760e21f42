// A lap is one round of every role or player. This one calls the roles while all eyes are closed.
// What it says aloud goes by public facts alone, so the room learns nothing from listening (M17).

import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { buttons, type Cue, picture, type Script } from "./cue.ts";
import { type Guess, guessView } from "./guess.ts";
import type { Prompter } from "./prompter.ts";

/** It changes as the lap goes on, and lasts for one run of the script. */
export interface Lap {
  readonly prompter: Prompter;
  readonly id: string;
  readonly eyebrow: string | undefined;
  view: MafiaView;
  /** With real cards, until the match starts. `view` is then this guess's. */
  guess: Guess | null;
  /** Lines that open the next cue, so that sending one role to sleep costs no tap. */
  readonly unsaid: string[];
  /** The words that will send whoever is awake back to sleep. */
  lullaby: string | null;
}

export function lapOf(prompter: Prompter, view: MafiaView, guess: Guess | null = null): Lap {
  const isNight = view.phase === "night";
  const id = isNight ? `night/${view.round}` : "meeting";
  const eyebrow = isNight ? prompter.screens.night({ round: view.round }) : undefined;
  return { prompter, id, eyebrow, view, guess, unsaid: [], lullaby: null };
}

export function reguess(lap: Lap, guess: Guess): void {
  lap.guess = guess;
  lap.view = guessView(guess);
}

export function cueIn(lap: Lap, key: string, cue: Omit<Cue, "id" | "time">): Cue {
  const say = [...lap.unsaid.splice(0), ...(cue.say ?? [])];
  return { ...cue, id: `${lap.id}/${key}`, time: "night", eyebrow: lap.eyebrow, say };
}

/** Sends whoever is awake to sleep. */
export function hush(lap: Lap): void {
  if (lap.lullaby !== null) lap.unsaid.push(lap.lullaby);
  lap.lullaby = null;
}

/** Wakes somebody with these words, once the last are asleep. */
export function rouse(lap: Lap, words: readonly string[], lullaby: string): void {
  hush(lap);
  lap.unsaid.push(...words);
  lap.lullaby = lullaby;
}

export function wake(lap: Lap, role: RoleId, words: string): void {
  rouse(lap, [words], lap.prompter.calls.sleep(role));
}

export function isAwake({ lullaby, prompter }: Lap, role: RoleId): boolean {
  return lullaby === prompter.calls.sleep(role);
}

/** M17: a role whose death is secret is called for as long as a living one. */
export function* pretend(lap: Lap, role: RoleId, key = `pretend/${role}`): Script {
  const { text, names } = lap.prompter;
  yield cueIn(lap, key, {
    title: names[role].title,
    aside: text.night.pretend,
    show: picture("ghost"),
    counts: true,
    ask: buttons(text.next),
  });
}
