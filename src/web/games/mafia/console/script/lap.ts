// A lap is one round of every role or player. This one calls the roles while all eyes are closed.
// What it says aloud goes by public facts alone, so the room learns nothing from listening (M17).

import type { Seat } from "../../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../../../games/mafia/reading.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { type Answer, buttons, type Cue, picture, type Script } from "./cue.ts";
import { type Guess, guessView } from "./guess.ts";
import type { Prompter } from "./prompter.ts";

/** It changes as the lap goes on, and lasts for one run of the script. */
export interface Lap {
  readonly prompter: Prompter;
  readonly id: string;
  readonly eyebrow: string | undefined;
  /** Who has been taken out since the lap began. */
  readonly gone: readonly Seat[];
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
  const gone = guess ? [] : goneInWatch(view);
  return { prompter, id, eyebrow, gone, view, guess, unsaid: [], lullaby: null };
}

export function eventsInWatch(view: MafiaView): readonly MafiaEvent[] {
  const tonight = view.phase === "night" ? since(view, "night-fell") : [];
  return tonight.slice(tonight.findLastIndex(({ type }) => type === "watch-began") + 1);
}

export function goneInWatch(view: MafiaView): Seat[] {
  return eventsOf(eventsInWatch(view), "removed").map(({ seat }) => seat);
}

/**
 * M25: a pick at a player who is taken out may be made again. To ask only those who made one would
 * show who they are and what they chose, so each removal starts the watch again for everyone.
 * This gives a key as it is in each such take, the present one first.
 */
export function keysInTakes(gone: readonly Seat[], key: string): string[] {
  return [key, ...gone.map((seat) => `without-${seat}/${key}`)].reverse();
}

/** Names the note that says that the open watch has changed narrator. */
export function handedId({ round, watch = "midnight" }: MafiaView): string {
  return `night/${round}/handed/${watch}`;
}

export function wasHanded({ prompter, view }: Lap): boolean {
  return prompter.notes?.[handedId(view)] !== undefined;
}

/** Names the note of a pick that was made before the console was opened. */
export const carriedId = (cueId: string): string => `${cueId}/carried`;

/** The answers that a question had before the present take, the latest first. */
export function allEarlier({ prompter, id, gone }: Lap, key: string): Answer[] {
  const ids = keysInTakes(gone, key).flatMap((each) => [
    `${id}/${each}`,
    carriedId(`${id}/${each}`),
  ]);
  return ids
    .slice(1)
    .map((each) => prompter.notes?.[each])
    .filter((answer) => answer !== undefined);
}

export function earlier(lap: Lap, key: string): Answer | undefined {
  return allEarlier(lap, key)[0];
}

/** The names to tick: those of an earlier answer or else those `made`, if they are still on offer. */
export function ticked(
  lap: Lap,
  key: string,
  seats: readonly Seat[],
  made: readonly Seat[] = [],
): Seat[] {
  const chosen = earlier(lap, key) ?? made;
  return seats.filter((seat) => chosen.includes(seat));
}

export function reguess(lap: Lap, guess: Guess): void {
  lap.guess = guess;
  lap.view = guessView(guess);
}

export function cueIn(lap: Lap, key: string, cue: Omit<Cue, "id" | "time">): Cue {
  const say = [...lap.unsaid.splice(0), ...(cue.say ?? [])];
  const [inTake] = keysInTakes(lap.gone, key);
  return { ...cue, id: `${lap.id}/${inTake}`, time: "night", eyebrow: lap.eyebrow, say };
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
