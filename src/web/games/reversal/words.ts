import type { ReversalView } from "../../../games/reversal/types.ts";
import type { Language } from "../../../text/language.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { type Terms, termsOf } from "../../../text/reversal/terms.ts";
import { useLanguage } from "../../ui/language.ts";

export interface Words {
  readonly language: Language;
  readonly text: typeof reversalText.en.screens;
  readonly cards: typeof reversalCardsText.en;
  readonly terms: Terms;
}

export function useWords(view: ReversalView): Words {
  const language = useLanguage();
  const terms = termsOf(language, view);
  return {
    language,
    text: reversalText[language].screens,
    cards: reversalCardsText[language],
    terms,
  };
}
