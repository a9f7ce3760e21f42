import { type Catalogue, LANGUAGES, type Language } from "../../text/language.ts";
import { loadMessages } from "../../text/loading.ts";
import { shared, useShared } from "./shared.ts";
import { stored } from "./stored.ts";

function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

function browserLanguage(): Language {
  // "pt-BR" is looked for whole, and then as "pt".
  const tags = (globalThis.navigator?.languages ?? []).flatMap((tag) => [
    tag,
    tag.split("-")[0]?.toLowerCase(),
  ]);
  return tags.find(isLanguage) ?? "en";
}

const choice = stored("language", 1, isLanguage);
const language = shared(choice.get() ?? browserLanguage());

/** This device's language, for code that is not a component. */
export const currentLanguage: () => Language = language.get;

let wanted = language.get();

/** The page changes once the messages have arrived. False if they did not, and nothing changed. */
export function setLanguage(next: Language): Promise<boolean> {
  return show(next, () => choice.set(next));
}

// Until a language is chosen here, the page follows the browser's.
globalThis.addEventListener?.("languagechange", () => {
  if (!choice.get()) void show(browserLanguage());
});

async function show(next: Language, onArrival?: () => void): Promise<boolean> {
  wanted = next;
  const hasArrived = await loadMessages(next);
  // Another language was asked for meanwhile.
  if (wanted !== next) return true;
  if (hasArrived) onArrival?.();
  // Set either way, so that the control which asked is drawn again as things stand.
  language.set(hasArrived ? next : language.get());
  return hasArrived;
}

/**
 * Waits for some code, and then for its messages. Code that says anything must come through here.
 */
export async function withMessages<Code>(code: Promise<Code>): Promise<Code> {
  const arrived = await code;
  await loadMessages(language.get());
  return arrived;
}

export function useLanguage(): Language {
  return useShared(language);
}

export function useText<Messages>(catalogue: Catalogue<Messages>): Messages {
  return catalogue[useLanguage()];
}
