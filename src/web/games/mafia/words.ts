import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { Language } from "../../../text/language.ts";
import type { Cast } from "../../../text/mafia/events/cast.ts";
import { castOf } from "../../../text/mafia/events/index.ts";
import { mafiaScreens } from "../../../text/mafia/screens/index.ts";
import { useLanguage } from "../../look/language.ts";

/** All that a screen needs to speak of one table, in this device's language. */
export interface Words extends Cast {
  readonly language: Language;
  readonly text: (typeof mafiaScreens)[Language];
}

export function useWords(view: MafiaView): Words {
  const language = useLanguage();
  return { language, text: mafiaScreens[language], ...castOf(language, view) };
}
