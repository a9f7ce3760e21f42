// What a browser that cannot run the page is told. The build writes it into a script of its own.
import { LANGUAGES } from "./language.ts";
import { ABOUT } from "./messages/languages.ts";
import { tooOldText } from "./messages/too-old.ts";

type Versions = Readonly<Record<"chrome" | "firefox" | "safari", string>>;

/** By language. */
export function tooOldWords(oldest: Versions): Record<string, Record<string, string>> {
  return Object.fromEntries(
    LANGUAGES.map((language) => {
      const { title, advice, needs } = tooOldText[language];
      return [language, { tag: ABOUT[language].tag, title, advice, needs: needs(oldest) }];
    }),
  );
}
