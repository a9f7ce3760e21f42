import type { Language } from "../../text/language.ts";
import { ABOUT } from "../../text/messages/languages.ts";

/** "Tuesday 29 December", with the year if it is not this one. */
export function dayOf(language: Language, time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const parts = { weekday: "long", day: "numeric", month: "long", year } as const;
  return date.toLocaleDateString(ABOUT[language].region, parts);
}

export function timeOf(language: Language, time: number): string {
  return new Date(time).toLocaleTimeString(ABOUT[language].region, { timeStyle: "short" });
}
