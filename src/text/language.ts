import { isolated } from "./message.ts";
import { ABOUT } from "./messages/languages.ts";

/** The name of a folder in locales/. */
export type Language = keyof typeof ABOUT;

export const LANGUAGES = Object.keys(ABOUT) as readonly Language[];

/** One part's messages by language. A page has only the languages that it has shown. */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

const LISTS = {
  and: { type: "conjunction" },
  or: { type: "disjunction" },
  commas: { type: "conjunction", style: "narrow" },
} as const;

/** "Ann, Ben and Cat", or with "or", or with commas alone. */
export function listOf(
  language: Language,
  items: readonly string[],
  joiner: keyof typeof LISTS = "and",
): string {
  return new Intl.ListFormat(ABOUT[language].region, LISTS[joiner]).format(items.map(isolated));
}

/** Some words as they stand at the start of a sentence, even behind a quotation mark. */
export function capitalised(language: string, words: string): string {
  return words.replace(/\p{L}/u, (first) => first.toLocaleUpperCase(language));
}
