import type { Seat } from "../../../../../engine/game.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { livingOf } from "../../../../../games/mafia/reading.ts";
import type { Language } from "../../../../../text/language.ts";
import type { Cast } from "../../../../../text/mafia/events.ts";
import { castOf } from "../../../../../text/mafia/events.ts";
import { type Calls, callsOf } from "../../../../../text/mafia/narration/calls.ts";
import { mafiaText } from "../../../../../text/messages/mafia.ts";
import { mafiaConsoleText } from "../../../../../text/messages/mafia-console.ts";
import type { Notes } from "./cue.ts";

interface Occasion {
  readonly language: Language;
  /** Names the match, and so picks the story's lines. */
  readonly seed: string;
  /** The seats that can move for themselves: players with phones, and bots. */
  readonly phones: readonly Seat[];
  /** Every answer so far, for a script that looks back at a call that was interrupted. */
  readonly notes?: Notes;
}

/** All the words that a script needs for one table. */
export interface Prompter extends Occasion, Cast {
  readonly text: typeof mafiaConsoleText.en;
  readonly screens: typeof mafiaText.en.screens;
  readonly calls: Calls;
}

export function prompterFor(view: MafiaView, occasion: Occasion): Prompter {
  const { language } = occasion;
  return {
    ...occasion,
    ...castOf(language, view),
    text: mafiaConsoleText[language],
    screens: mafiaText[language].screens,
    calls: callsOf(view.rules, language),
  };
}

/** The living for whom the narrator must move. */
export function withoutPhones({ phones }: Prompter, view: MafiaView): Seat[] {
  return livingOf(view).filter((seat) => !phones.includes(seat));
}
