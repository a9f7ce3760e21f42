import type { Seat } from "../../../engine/game.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { consoleText } from "../../../text/console/index.ts";
import type { Language } from "../../../text/language.ts";
import type { Cast } from "../../../text/mafia/events/cast.ts";
import { castOf } from "../../../text/mafia/events/index.ts";
import { type Calls, callsOf } from "../../../text/mafia/narration/calls.ts";
import { mafiaScreens } from "../../../text/mafia/screens/index.ts";
import { livingOf } from "../../games/mafia/facts.ts";

interface Occasion {
  readonly language: Language;
  /** Names the match, and so picks the story's lines. */
  readonly seed: string;
  /** The seats that can move for themselves: players with phones, and bots. */
  readonly phones: readonly Seat[];
}

/** All the words that a script needs for one table. */
export interface Prompter extends Occasion, Cast {
  readonly text: (typeof consoleText)[Language];
  readonly screens: (typeof mafiaScreens)[Language];
  readonly calls: Calls;
}

export function prompterFor(view: MafiaView, occasion: Occasion): Prompter {
  const { language } = occasion;
  return {
    ...occasion,
    ...castOf(language, view),
    text: consoleText[language],
    screens: mafiaScreens[language],
    calls: callsOf(view.rules, language),
  };
}

/** The living for whom the narrator must move. */
export function withoutPhones({ phones }: Prompter, view: MafiaView): Seat[] {
  return livingOf(view).filter((seat) => !phones.includes(seat));
}
