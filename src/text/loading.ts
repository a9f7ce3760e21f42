// How a page gets its messages. Each part signs up as its code arrives, and is then fetched in the
// language that the page shows, and in no other.
import type { Catalogue, Language } from "./language.ts";
import { LANGUAGES } from "./language.ts";

/** Thrown at whatever reads a part that has not arrived, so that nothing else is held up by it. */
export class MessagesMissing extends Error {}

/** What fetches each catalogue, in the order in which they signed up. */
const parts = new Map<object, (language: Language) => Promise<void>>();

/** A catalogue that is empty until `loadMessages` fills it. */
export function lazyCatalogue<Messages>(
  files: Catalogue<() => Promise<{ readonly default: Messages }>>,
): Catalogue<Messages> {
  const arrived = new Map<Language, Messages>();
  const catalogue = {};
  parts.set(catalogue, async (language) => {
    if (!arrived.has(language)) arrived.set(language, (await files[language]()).default);
  });
  for (const language of LANGUAGES) {
    Object.defineProperty(catalogue, language, {
      get(): Messages {
        const messages = arrived.get(language);
        if (messages === undefined) throw new MessagesMissing();
        return messages;
      },
    });
  }
  return catalogue as Catalogue<Messages>;
}

/** Fetches all that the code which has arrived so far may say, and tells whether all of it came. */
export async function loadMessages(language: Language): Promise<boolean> {
  const results: PromiseSettledResult<void>[] = [];
  // More code may arrive while this waits.
  while (results.length < parts.size) {
    const waiting = [...parts.values()].slice(results.length);
    results.push(...(await Promise.allSettled(waiting.map((load) => load(language)))));
  }
  return results.every(({ status }) => status === "fulfilled");
}

/** Fetches one part in every language. */
export async function loadInEveryLanguage(catalogue: object): Promise<void> {
  await Promise.all(LANGUAGES.map((language) => parts.get(catalogue)?.(language)));
}
