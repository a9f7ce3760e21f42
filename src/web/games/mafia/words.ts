import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { Language } from "../../../text/language.ts";
import type { Cast } from "../../../text/mafia/events.ts";
import { castOf } from "../../../text/mafia/events.ts";
import { mafiaText } from "../../../text/messages/mafia.ts";
import { useLanguage } from "../../ui/language.ts";

/** All that a screen needs to speak of one table, in this device's language. */
export interface Words extends Cast {
  readonly language: Language;
  readonly text: typeof mafiaText.en.screens;
}

export function useWords(view: MafiaView): Words {
  const language = useLanguage();
  return { language, text: mafiaText[language].screens, ...castOf(language, view) };
}
