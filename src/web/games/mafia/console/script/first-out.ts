// With real cards and no narrator yet, the device knows no secret. It calls the meeting or the
// counts of ten aloud, until somebody is out and can pick it up.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import { maySpare } from "../../../../../games/mafia/day/count.ts";
import { electorsIn } from "../../../../../games/mafia/day/preview.ts";
import { packSize } from "../../../../../games/mafia/deck.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { livingOf } from "../../../../../games/mafia/reading.ts";
import { PACK_ROLE } from "../../../../../games/mafia/rules.ts";
import { countOfTen } from "../../../../../text/mafia/narration/calls.ts";
import type { Line } from "../../../../../text/speech.ts";
import { type Cue, oneOf, picture, type Script } from "./cue.ts";
import { openingOf } from "./news.ts";
import type { Prompter } from "./prompter.ts";

const TEN = Symbol("a count of ten");
const SETTLING_MS = 2000;

function aloud(
  { text, language }: Prompter,
  id: string,
  title: string,
  parts: readonly (string | typeof TEN)[],
): Cue {
  const lines = parts.flatMap((part, index): Line[] =>
    part === TEN
      ? countOfTen(language, `${id}/${index}`)
      : [{ id: `${id}/${index}`, text: part, pauseMs: SETTLING_MS }],
  );
  return {
    id,
    time: "night",
    title,
    aside: text.firstOut.layDown,
    show: picture("eyes-closed"),
    ask: { type: "aloud", lines },
  };
}

export function* meetingAloud(prompter: Prompter, view: MafiaView): Script {
  const { text, calls } = prompter;
  if (packSize(view.deck) === 1) return;
  yield aloud(prompter, "first-out/meeting", text.night.meeting, [
    ...openingOf(prompter, view),
    text.say.closeEyes,
    calls.meet,
    TEN,
    calls.sleep(PACK_ROLE),
    calls.openEyes,
  ]);
}

export function* firstLynched({ text, screens }: Prompter, view: MafiaView): Script<Seat | null> {
  const { round, rules } = view;
  const [seat = null] = yield {
    id: round === 1 ? "first-out/day" : `first-out/day/${round}`,
    time: "day",
    eyebrow: screens.day({ round }),
    title: text.firstOut.whoIsOut,
    aside: text.firstOut.day,
    ask: oneOf(electorsIn(view), { none: maySpare(rules) ? text.nobody : undefined }),
  };
  return seat;
}

export function* firstVictim(prompter: Prompter, view: MafiaView, opens: boolean): Script<Seat> {
  const { text, calls, screens } = prompter;
  yield aloud(prompter, "first-out/night", screens.titles.night, [
    ...(opens ? openingOf(prompter, view) : []),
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
    eyebrow: screens.night({ round: view.round }),
    title: text.firstOut.whoAreYou,
    aside: text.firstOut.night,
    ask: oneOf(livingOf(view)),
  };
  return at(victim, 0);
}
