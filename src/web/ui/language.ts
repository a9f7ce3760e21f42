import { type Catalogue, LANGUAGES, type Language } from "../../text/language.ts";
import { loadMessages } from "../../text/loading.ts";
import { shared, useShared } from "./shared.ts";
import { stored } from "./stored.ts";

function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

function browserLanguage(): Language {
  const wanted = globalThis.navigator?.languages ?? [];
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "en";
}

const choice = stored("language", 1, isLanguage);
const language = shared(choice.get() ?? browserLanguage());

/** This device's language, for code that is not a component. */
export const currentLanguage: () => Language = language.get;

/** The page changes once the messages have arrived, unless another language is asked for first. */
export async function setLanguage(next: Language): Promise<void> {
  choice.set(next);
  await loadMessages(next);
  if (choice.get() === next) language.set(next);
}

/** Waits for some code, and then for its messages. Code that says anything must come through here. */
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
