// What the device says to closed eyes. It is made from the public view alone, so a dead role is
// given exactly as long as a living one (M17).

import type { Seat } from "../../../../engine/game.ts";
import { mayLink, toldOfDeaths } from "../../../../games/mafia/night/news.ts";
import { calledRoles } from "../../../../games/mafia/night/plan.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { countOfTen } from "../../../../text/mafia/narration/calls.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import type { Line } from "../../../../text/speech.ts";
import type { Evening } from "../../../session/device/evening.ts";
import type { Notes } from "../console/script/cue.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { controlsOf } from "../strip/controls.ts";
import { isLastWatch, placeInNight } from "./lap.ts";
import { idIn, idInTake } from "./picks.ts";
import { aloneWith } from "./woken.ts";

/** Who has their eyes open: a role that acts, a role that only reads, or one player, who reads. */
export type Woken =
  | { readonly type: "actor" | "reader"; readonly role: RoleId }
  | { readonly type: "player"; readonly seat: Seat };

export interface Call {
  readonly id: string;
  readonly woken: Woken | null;
  /** False while they are being sent back to sleep. */
  readonly isOpen: boolean;
  readonly lines: readonly Line[];
}

type Pace = Pick<Evening, "countsAloud" | "countsTwice">;

const SETTLING_MS = 2500;
const SILENT_COUNT_MS = 1200;
/** Time to read one sentence, in beats that move the bar. */
const READING_BEATS = 3;

export const callId = (view: MafiaView, key: string): string => idInTake(view, `call/${key}`);

export function callsFor(prompter: Prompter, view: MafiaView, pace: Pace): Call[] {
  const { calls, language, names, who } = prompter;
  const text = deviceText[language].calls;
  const { watch = "midnight" } = view;
  const pause = (id: string, pauseMs: number): Line => ({ id, text: "", pauseMs });
  const call = (key: string, woken: Woken | null, said: string, rest: Line[] = []): Call => {
    // Who the lovers are need be told only once.
    const isOnce = key === "roll" || woken?.type === "player";
    const id = isOnce ? idIn(view, `call/${key}`) : callId(view, key);
    return { id, woken, isOpen: key.startsWith("wake"), lines: [{ id, text: said }, ...rest] };
  };
  const beats = (count: number): Line[] =>
    Array.from({ length: count }, (_, beat) => pause(`beat/${beat}`, SILENT_COUNT_MS));
  const doubled = pace.countsTwice ? 2 : 1;
  const settle = [pause("settle", SETTLING_MS)];

  function act(role: RoleId): Call[] {
    const woken = { type: "actor", role } as const;
    // A power that takes two taps has a count of ten for each.
    const tens = controlsOf(aloneWith(view, role)).taps * doubled;
    const count = Array.from({ length: tens }, (_, ten) => countOfTen(language, `${ten}`))
      .flat()
      .map((line) => (pace.countsAloud ? line : pause(line.id, SILENT_COUNT_MS)));
    return [
      call(`wake/${role}`, woken, calls.wake(role), count),
      call(`sleep/${role}`, woken, calls.sleep(role), settle),
    ];
  }
  function read(role: RoleId): Call[] {
    const woken = { type: "reader", role } as const;
    const wake = text.read({ name: names[role].title });
    return [
      call(`wake/news/${role}`, woken, wake, beats(2 * READING_BEATS * doubled)),
      call(`sleep/news/${role}`, woken, calls.sleep(role), settle),
    ];
  }
  function rollCall(seat: Seat): Call[] {
    const woken = { type: "player", seat } as const;
    const name = who(seat);
    return [
      call(`wake/${seat}`, woken, text.look({ name }), beats(READING_BEATS * doubled)),
      call(`sleep/${seat}`, woken, text.sleep({ name }), beats(1)),
    ];
  }
  return [
    ...readersAtNightfall(view).flatMap(read),
    ...(hasNewLovers(view)
      ? [call("roll", null, text.roll), ...livingOf(view).flatMap(rollCall)]
      : []),
    ...calledRoles(view, watch).flatMap(act),
    ...(isLastWatch(view) ? [call("end", null, calls.openEyes)] : []),
  ];
}

/** Those to whom a death by day may have brought news, which they need before any call. */
function readersAtNightfall(view: MafiaView): RoleId[] {
  if (placeInNight(view).lap > 1 || view.players.every(({ alive }) => alive)) return [];
  return toldOfDeaths(view);
}

/**
 * C12. Lovers cannot be called as such before they know it, and the device has no hand to tap a
 * shoulder with. So everyone is called by name, for the same time.
 */
function hasNewLovers(view: MafiaView): boolean {
  return view.watch === "midnight" && mayLink(view);
}

/** Whether the table has been told to open its eyes. */
export function hasBeenCalled(view: MafiaView, notes: Notes): boolean {
  return callId(view, "end") in notes;
}
