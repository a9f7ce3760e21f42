export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/**
 * The same messages in every language. A message is a string or a typed function, so the compiler
 * finds a missing one, and a player's name is only ever a value, never part of a pattern.
 */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

/** A message for each member of a tagged union, such as a game's events or refusals. */
export type Wording<Union extends { readonly type: string }, Context = void> = {
  readonly [Type in Union["type"]]: (item: Union & { type: Type }, context: Context) => string;
};

/** "Ann, Ben and Cat", or with "or". */
export function listOf(
  language: Language,
  items: readonly string[],
  joiner: "and" | "or" = "and",
): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items);
}

/** English only: "1 vote", "2 votes". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
