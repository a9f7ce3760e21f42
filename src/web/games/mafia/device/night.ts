// A night on one device, whether it goes round or lies in the middle.

import type { Seat } from "../../../../engine/game.ts";
import type { NightPick } from "../../../../games/mafia/events.ts";
import { calledRoles, callOrder, powerOf } from "../../../../games/mafia/night/plan.ts";
import { closingMoves } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { inPack } from "../../../../games/mafia/roles/index.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { countOfTen } from "../../../../text/mafia/narration/calls.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import type { Line } from "../../../../text/speech.ts";
import type { Evening } from "../../../session/device/evening.ts";
import { buttons, type Notes, picture, type Script } from "../console/script/cue.ts";
import { nightfall } from "../console/script/news.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { livingOf, seatsWhere } from "../facts.ts";
import { holdersOf, targetsOf } from "../moves.ts";

export const pickId = ({ round }: MafiaView, seat: Seat): string => `device/${round}/pick/${seat}`;
export const lapId = ({ round }: MafiaView, seat: Seat): string => `device/${round}/lap/${seat}`;
const callId = ({ round }: MafiaView, key: string): string => `device/${round}/call/${key}`;

/** The picks that this device has noted and the room has not been told. */
export function heldPicks(secrets: MafiaView, notes: Notes): NightPick[] {
  return callOrder(secrets.rules).flatMap((role) =>
    holdersOf(secrets, role).flatMap((seat) => {
      const [target] = notes[pickId(secrets, seat)] ?? [];
      const { act } = powerOf(role);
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
 * The pick of the pack's last member is kept until dawn. Otherwise the night could end during the
 * last player's turn, which would show everyone that the pack had agreed.
 */
export function isHeldBack(secrets: MafiaView, seat: Seat): boolean {
  return seatsWhere(secrets, ({ alive, role }) => alive && inPack(role)).at(-1) === seat;
}

/**
 * Whose pick a tap is while a role is awake, if it is anyone's. Holders of one role tap in turn.
 */
export function tappers(secrets: MafiaView, notes: Notes, role: RoleId, target: Seat): Seat[] {
  const { act, joint, learns } = powerOf(role);
  const able = holdersOf(secrets, role).filter((seat) =>
    targetsOf(secrets, seat, act).includes(target),
  );
  if (joint) return able;
  const yetToPick = able.find((seat) => !notes[pickId(secrets, seat)]);
  if (yetToPick !== undefined) return [yetToPick];
  // All have picked, so the last of them is changing their mind, unless they have had an answer.
  return learns ? [] : able.slice(-1);
}

export interface Call {
  readonly id: string;
  /** Who is awake during it. */
  readonly role: RoleId | null;
  readonly isOpen: boolean;
  readonly lines: readonly Line[];
}

const SETTLING_MS = 2500;
const SILENT_COUNT_MS = 1200;

/**
 * Made from the public view alone, so a dead role is given exactly as long as a living one (M17).
 */
export function callsFor(
  { calls, language }: Prompter,
  view: MafiaView,
  { countsAloud, countsTwice }: Pick<Evening, "countsAloud" | "countsTwice">,
): Call[] {
  const call = (key: string, role: RoleId | null, text: string, rest: readonly Line[]): Call => {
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

export function* duskScript(prompter: Prompter, view: MafiaView): Script {
  const { screens, language } = prompter;
  const text = deviceText[language].lap;
  yield {
    id: `device/${view.round}/dusk`,
    time: "night",
    eyebrow: screens.night({ round: view.round }),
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
    eyebrow: screens.night({ round: secrets.round }),
    title: deviceText[language].lap.over,
    aside: deviceText[language].lap.layDown,
    show: picture("phones-down"),
    ask: buttons({ label: text.night.bringDawn, grave: true, moves }),
  };
}
