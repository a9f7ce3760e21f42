import type { ReversalView } from "../../../games/reversal/types.ts";
import type { Language } from "../../../text/language.ts";
import { cardText } from "../../../text/reversal/cards/index.ts";
import { screenText } from "../../../text/reversal/screens/index.ts";
import { type Terms, termsOf } from "../../../text/reversal/terms.ts";
import { useLanguage } from "../../look/language.ts";

export interface Words {
  readonly language: Language;
  readonly text: typeof screenText.en;
  readonly cards: typeof cardText.en;
  readonly terms: Terms;
}

export function useWords(view: ReversalView): Words {
  const language = useLanguage();
  const terms = termsOf(language, view);
  return { language, text: screenText[language], cards: cardText[language], terms };
}
