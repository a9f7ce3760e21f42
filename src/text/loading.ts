// How a page gets its messages. Each part signs up as its code arrives, and is then fetched in the
// language that the page shows, and in no other.
import type { Catalogue, Language } from "./language.ts";

const parts: ((language: Language) => Promise<void>)[] = [];

/** A catalogue that is empty until `loadMessages` fills it. */
export function lazyCatalogue<Messages>(
  files: Catalogue<() => Promise<{ readonly default: Messages }>>,
): Catalogue<Messages> {
  const catalogue: Partial<Record<Language, Messages>> = {};
  parts.push(async (language) => {
    catalogue[language] ??= (await files[language]()).default;
  });
  return catalogue as Catalogue<Messages>;
}

/** Fetches all that the code which has arrived so far may say. */
export async function loadMessages(language: Language): Promise<void> {
  // More code may arrive while this waits.
  for (let loaded = 0; loaded < parts.length; ) {
    const waiting = parts.slice(loaded);
    loaded = parts.length;
    await Promise.all(waiting.map((load) => load(language)));
  }
}
