import { type Catalogue, LANGUAGES, type Language } from "../../text/language.ts";
import { shared, useShared } from "./shared.ts";
import { stored } from "./stored.ts";

/** Each language under its own name, and its tag for the browser. */
export const LANGUAGE_NAMES: Catalogue<{ readonly name: string; readonly tag: string }> = {
  en: { name: "English", tag: "en" },
  zh: { name: "简体中文", tag: "zh-Hans" },
};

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

export function setLanguage(next: Language): void {
  choice.set(next);
  language.set(next);
}

export function useLanguage(): Language {
  return useShared(language);
}

export function useText<Messages>(catalogue: Catalogue<Messages>): Messages {
  return catalogue[useLanguage()];
}
