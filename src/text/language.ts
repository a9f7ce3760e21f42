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
} as const;

/** "Ann, Ben and Cat", or with "or", or with commas alone. */
export function listOf(
  language: Language,
  items: readonly string[],
  joiner: keyof typeof LISTS | "commas" = "and",
): string {
  const { region } = ABOUT[language];
  const parts = items.map(isolated);
  if (joiner !== "commas") return new Intl.ListFormat(region, LISTS[joiner]).format(parts);
  // In many languages every style of list ends with an "and", so only its first comma is taken.
  const [, comma] = new Intl.ListFormat(region).formatToParts(["a", "b", "c"]);
  return parts.join(comma?.value);
}

/** A count that may have a half in it, as a captain's vote does: 1.5 or 1,5. */
export function numberIn(language: Language, count: number): string {
  return count.toLocaleString(ABOUT[language].region);
}
