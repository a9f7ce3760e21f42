// How far a watch has come. The console reads and writes this when the narrating changes hands.

import type { NightPick } from "../../../../../games/mafia/events.ts";
import { watchOf } from "../../../../../games/mafia/night/picks.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { type Answer, type Cue, fits, type Notes, type Script } from "./cue.ts";
import { carriedId, handedId, lapOf } from "./lap.ts";
import { beforeCalls, callsIn, closeEyes, makeCall } from "./night.ts";
import type { Prompter } from "./prompter.ts";

export interface Progress {
  /** Those that the room may not have heard of. */
  readonly picks: readonly NightPick[];
  /** The roles whose call is over. */
  readonly called: readonly RoleId[];
}

function run<Result>(script: Script<Result>, answer: (cue: Cue) => Answer): Result {
  let next = script.next([]);
  while (!next.done) next = script.next(answer(next.value));
  return next.value;
}

/** The answer that changes nothing. A pack that disagrees has none. */
function asItStands({ ask }: Cue): Answer {
  if (ask.type !== "seats") return [0];
  return ask.marked && fits(ask, ask.marked) ? ask.marked : [];
}

export function progressOnConsole(prompter: Prompter, view: MafiaView): Progress {
  const night = { lap: lapOf(prompter, view) };
  const picks: NightPick[] = [];
  const called: RoleId[] = [];
  for (const call of callsIn(night)) {
    let isOver = true;
    const made = run(makeCall(night, call), (cue) => {
      const given = prompter.notes?.[cue.id];
      if (given && fits(cue.ask, given)) return given;
      isOver = false;
      return asItStands(cue);
    });
    // One who has yet to be asked has not passed.
    picks.push(...made.filter(({ act }) => isOver || act !== "pass"));
    if (isOver) called.push(call.role);
  }
  return { picks, called };
}

/** The notes with which the console asks for closed eyes, and then goes on from there. */
export function resumedOnConsole(
  prompter: Prompter,
  view: MafiaView,
  { picks, called }: Progress,
): Notes {
  const isReplaced = (old: NightPick): boolean =>
    picks.some((pick) => pick.seat === old.seat && watchOf(pick) === watchOf(old));
  const picked = { ...view, picks: [...view.picks.filter((old) => !isReplaced(old)), ...picks] };
  const handed = { [handedId(view)]: [0] };
  const night = { lap: lapOf({ ...prompter, notes: handed }, picked) };
  const notes: Record<string, Answer> = { ...prompter.notes, ...handed };
  function carry(script: Script<unknown>, isOver: boolean): void {
    run(script, (cue) => {
      const { id, ask } = cue;
      delete notes[id];
      delete notes[carriedId(id)];
      if (ask.type === "seats" && ask.marked?.length) notes[carriedId(id)] = ask.marked;
      if (isOver) notes[id] = asItStands(cue);
      return asItStands(cue);
    });
  }
  carry(closeEyes(night), false);
  carry(beforeCalls(night), called.length > 0);
  for (const call of callsIn(night)) carry(makeCall(night, call), called.includes(call.role));
  return notes;
}
