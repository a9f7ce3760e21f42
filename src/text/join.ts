import type { Language } from "./language.ts";
import { say } from "./message.ts";
import { appText } from "./messages/app.ts";

/** Puts parts one after another, as the language joins their kind. A false one is left out. */
export function joined(
  language: Language,
  kind: keyof typeof appText.en.joins,
  parts: readonly (string | false | undefined)[],
): string {
  const join = appText[language].joins[kind];
  const [start = "", ...rest] = parts.filter((part) => typeof part === "string");
  return rest.reduce(
    (first, second, index) => say(join, { first, second, isLast: index === rest.length - 1 }),
    start,
  );
}
