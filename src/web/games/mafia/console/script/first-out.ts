// With real cards and no narrator yet, the device knows no secret. It calls the meeting or the
// counts of ten aloud, until somebody is out and can pick it up.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import { maySpare } from "../../../../../games/mafia/day/count.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { PACK_ROLE } from "../../../../../games/mafia/rules.ts";
import { countOfTen } from "../../../../../text/mafia/narration/calls.ts";
import type { Line } from "../../../../../text/speech.ts";
import { livingOf } from "../../facts.ts";
import { type Cue, oneOf, picture, type Script } from "./cue.ts";
import { openingOf } from "./news.ts";
import type { Prompter } from "./prompter.ts";

interface FirstOut {
  readonly seat: Seat;
  readonly atNight: boolean;
}

const TEN = Symbol("a count of ten");
const SETTLING_MS = 2000;

export function* untilFirstOut(prompter: Prompter, view: MafiaView): Script<FirstOut> {
  const { text, calls, screens, language } = prompter;
  const seats = livingOf(view);
  const isDayFirst = view.rules.start === "day";

  function aloud(id: string, title: string, parts: readonly (string | typeof TEN)[]): Cue {
    const lines = parts.flatMap((part, index): Line[] =>
      part === TEN
        ? countOfTen(language, `${id}/${index}`)
        : [{ id: `${id}/${index}`, text: part, pauseMs: SETTLING_MS }],
    );
    const show = picture("eyes-closed");
    return {
      id,
      time: "night",
      title,
      aside: text.firstOut.layDown,
      show,
      ask: { type: "aloud", lines },
    };
  }

  const opening = openingOf(prompter, view);
  const meeting = view.deck[PACK_ROLE] > 1 ? ([calls.meet, TEN] as const) : null;
  if (isDayFirst) {
    if (meeting) {
      const parts = [text.say.closeEyes, ...meeting, calls.sleep(PACK_ROLE), calls.openEyes];
      yield aloud("first-out/meeting", text.night.meeting, [...opening, ...parts]);
    }

    const [seat] = yield {
      id: "first-out/day",
      time: "day",
      eyebrow: screens.day({ round: 1 }),
      title: text.firstOut.whoIsOut,
      aside: text.firstOut.day,
      ask: oneOf(seats, { none: maySpare(view.rules) ? text.nobody : undefined }),
    };
    if (seat !== undefined) return { seat, atNight: false };
  }
  yield aloud("first-out/night", screens.titles.night, [
    ...(isDayFirst ? [] : opening),
    calls.closeEyes,
    calls.wake(PACK_ROLE),
    TEN,
    text.say.touchVictim,
    TEN,
    calls.sleep(PACK_ROLE),
    text.say.victimNarrates,
  ]);
  const victim = yield {
    id: "first-out/victim",
    time: "night",
    eyebrow: screens.night({ round: 1 }),
    title: text.firstOut.whoAreYou,
    aside: text.firstOut.night,
    ask: oneOf(seats),
  };
  return { seat: at(victim, 0), atNight: true };
}
