// How far a watch has come, when the device runs it. The console has the same pair of functions.

import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { isFinal, moveFrom } from "../../../../games/mafia/night/picks.ts";
import { calledRoles } from "../../../../games/mafia/night/plan.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import type { Way } from "../../../session/device/evening.ts";
import type { Answer, Notes } from "../console/script/cue.ts";
import { handedId } from "../console/script/lap.ts";
import type { Progress } from "../console/script/progress.ts";
import { keysFor } from "../strip/taps.ts";
import { callId } from "./call-list.ts";
import { lapId, nextInLap } from "./lap.ts";
import { heldPicks, type Night, pickId } from "./picks.ts";
import { actorsOf } from "./woken.ts";

export function progressOnDevice(night: Night, way: Way): Progress {
  const { secrets, notes } = night;
  // To skip a role before the lap is over would show that its holder has had their turn.
  const called = calledRoles(secrets, secrets.watch ?? "midnight").filter((role) =>
    way === "middle"
      ? callId(secrets, `wake/${role}`) in notes
      : nextInLap(secrets, notes) === undefined,
  );
  return { picks: heldPicks(night), called };
}

interface Resumed {
  readonly notes: Notes;
  /**
   * The looks that the narrator has answered, since only the room can refuse a second one (M5), and
   * a victim whom they drew, since held taps cannot say so.
   */
  readonly moves: readonly SeatMove[];
}

export function resumedOnDevice(night: Night, { picks, called }: Progress): Resumed {
  const { secrets, viewOf } = night;
  const notes: Record<string, Answer> = { ...night.notes, [handedId(secrets)]: [0] };
  const roles = calledRoles(secrets, secrets.watch ?? "midnight");
  delete notes[callId(secrets, "end")];
  for (const role of roles) {
    for (const id of [callId(secrets, `wake/${role}`), callId(secrets, `sleep/${role}`)]) {
      if (called.includes(role)) notes[id] = [0];
      else delete notes[id];
    }
  }
  if (called.length > 0 && called.length === roles.length) {
    for (const seat of livingOf(secrets)) notes[lapId(secrets, seat)] = [0];
  }
  for (const seat of called.flatMap((role) => actorsOf(night, role))) {
    delete notes[pickId(secrets, seat)];
  }
  const sent = picks.filter((pick) => pick.narrated || isFinal(situationOf(secrets), pick));
  for (const { seat } of sent) delete notes[pickId(secrets, seat)];
  for (const pick of picks.filter((each) => !sent.includes(each))) {
    const move = { ...moveFrom(pick), step: secrets.step };
    notes[pickId(secrets, pick.seat)] = keysFor(viewOf(pick.seat), move);
  }
  return { notes, moves: sent.map(moveFrom) };
}
