// A night on one device, whether it goes round or lies in the middle.
import type { Seat } from "../../../engine/game.ts";
import type { NightPick } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { deviceText } from "../../../text/device/index.ts";
import { type Caller, calledRoles, countOfTen } from "../../../text/mafia/narration/calls.ts";
import type { Line } from "../../../text/voice/line.ts";
import { buttons, type Notes, picture, type Script } from "../../console/script/cue.ts";
import { linesFor } from "../../console/script/news.ts";
import { closingMoves, holdersOf, targetsOf } from "../../console/script/picks.ts";
import type { Prompter } from "../../console/script/prompter.ts";
import { livingOf } from "../../games/mafia/facts.ts";
import type { Evening } from "../evening.ts";

const ACTS = { mafia: "kill", healer: "heal", detective: "investigate" } as const;

export const pickId = ({ round }: MafiaView, seat: Seat): string => `device/${round}/pick/${seat}`;
export const lapId = ({ round }: MafiaView, seat: Seat): string => `device/${round}/lap/${seat}`;
const callId = ({ round }: MafiaView, key: string): string => `device/${round}/call/${key}`;

/** The picks that this device has noted and the room has not been told. */
export function heldPicks(secrets: MafiaView, notes: Notes): NightPick[] {
  return secrets.rules.nightOrder.flatMap((role) =>
    holdersOf(secrets, role).flatMap((seat) => {
      const [target] = notes[pickId(secrets, seat)] ?? [];
      const act = ACTS[role];
      return target !== undefined && targetsOf(secrets, seat, act).includes(target)
        ? [{ seat, act, target }]
        : [];
    }),
  );
}

export function nextInLap(view: MafiaView, notes: Notes): Seat | undefined {
  return livingOf(view).find((seat) => !notes[lapId(view, seat)]);
}

/**
 * The last of the mafia's picks waits for dawn. Nobody later in the lap needs to see it, and without
 * it the night cannot end in the last player's hands, as it would only if the mafia agreed.
 */
export function isHeldBack(secrets: MafiaView, seat: Seat): boolean {
  return holdersOf(secrets, "mafia").at(-1) === seat;
}

/** Whose pick a tap is while a role is awake, if it is anyone's. Holders of one role tap in turn. */
export function tappers(secrets: MafiaView, notes: Notes, role: Caller, target: Seat): Seat[] {
  const holders = holdersOf(secrets, role);
  const able = holders.filter((seat) => targetsOf(secrets, seat, ACTS[role]).includes(target));
  if (role === "mafia") return able;
  const fresh = able.find((seat) => !notes[pickId(secrets, seat)]);
  // M5: a detective's pick is final.
  const changer = role === "healer" ? able.at(-1) : undefined;
  return [fresh ?? changer ?? []].flat();
}

export interface Call {
  readonly id: string;
  /** Who is awake during it. */
  readonly role: Caller | null;
  readonly isOpen: boolean;
  readonly lines: readonly Line[];
}

const SETTLING_MS = 2500;
const SILENT_COUNT_MS = 1200;

/** Made from the public view alone, so a dead role is given exactly as long as a living one (M17). */
export function callsFor(
  { calls, language }: Prompter,
  view: MafiaView,
  { countsAloud, countsTwice }: Pick<Evening, "countsAloud" | "countsTwice">,
): Call[] {
  const call = (key: string, role: Caller | null, text: string, rest: readonly Line[]): Call => {
    const id = callId(view, key);
    return { id, role, isOpen: key.startsWith("wake"), lines: [{ id, text }, ...rest] };
  };
  const ten = (id: string): Line[] =>
    countOfTen(language, id).map((line) =>
      countsAloud ? line : { ...line, text: "", pauseMs: SILENT_COUNT_MS },
    );
  const count = countsTwice ? [...ten("first"), ...ten("second")] : ten("first");
  const settle = [{ id: "settle", text: "", pauseMs: SETTLING_MS }];
  return [
    ...calledRoles(view).flatMap((role) => [
      call(`wake/${role}`, role, calls.wake(role), count),
      call(`sleep/${role}`, role, calls.sleep(role), settle),
    ]),
    call("end", null, calls.openEyes, []),
  ];
}

export function hasBeenCalled(view: MafiaView, notes: Notes): boolean {
  return callId(view, "end") in notes;
}

/** The brisk line is for phones. */
export function nightfall(prompter: Prompter, view: MafiaView): readonly string[] {
  return view.rules.narration === "story" ? linesFor(prompter, view).say : [];
}

export function* duskScript(prompter: Prompter, view: MafiaView): Script {
  const { screens, language } = prompter;
  const text = deviceText[language].lap;
  yield {
    id: `device/${view.round}/dusk`,
    time: "night",
    eyebrow: screens.night(view.round),
    title: screens.titles.night,
    say: [...nightfall(prompter, view), text.dusk],
    sting: "night",
    show: picture("pass-device"),
    ask: buttons(text.begin),
  };
}

export function* dawnScript(prompter: Prompter, secrets: MafiaView, notes: Notes): Script {
  const { text, screens, language } = prompter;
  const moves = closingMoves(secrets, heldPicks(secrets, notes));
  yield {
    id: `device/${secrets.round}/dawn`,
    time: "night",
    eyebrow: screens.night(secrets.round),
    title: deviceText[language].lap.over,
    aside: deviceText[language].lap.layDown,
    show: picture("phones-down"),
    ask: buttons({ label: text.night.bringDawn, grave: true, moves }),
  };
}
