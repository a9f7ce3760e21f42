import { number, plural, select } from "@messageformat/runtime";
import { capitalFormatter, formFormatter } from "./forms.ts";

/** What compiled messages call. They take it from here, so that it comes with a page's first script. */
export const GRAMMAR = { number, plural, select, form: formFormatter, capital: capitalFormatter };

/** A message from locales/: plain text, or a function of the values that it takes. */
export type Message<Values> = string | ((values: Values) => string);

/** A message for each member of a tagged union. Each may take the member's fields, and `More`. */
export type Wording<Union extends { readonly type: string }, More = unknown> = {
  readonly [Type in Union["type"]]: Message<With<Union & { type: Type }, More>>;
};

type With<Item, More> = Item extends unknown ? Omit<Item, keyof More> & More : never;

/** For a message that is looked up by key, and so may or may not take values. */
export function say<Values>(message: Message<NoInfer<Values>>, values: Values): string {
  return typeof message === "string" ? message : message(values);
}

/** Every block of right-to-left scripts, and the invisible marks that turn text about. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e\u2067]/u;

/** Keeps a right-to-left name from dragging the words and numbers beside it out of order. */
export function isolated(text: string): string {
  return hasLooseLetters(text) ? `\u2068${text}\u2069` : text;
}

/** A list or a sentence whose names are isolated already must keep its own direction. */
function hasLooseLetters(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  // Whether the text itself has any, and then each isolate that is still open.
  const levels = [false];
  for (const part of text.split(/([\u2068\u2069])/)) {
    if (part === "\u2068") levels.push(false);
    else if (part === "\u2069" && levels.length > 1) levels.pop();
    else if (RIGHT_TO_LEFT.test(part)) levels[levels.length - 1] = true;
  }
  return levels.includes(true);
}

/** Compiled messages are wrapped in this, so that every value is isolated. */
export function message<Values extends object>(
  format: (values: Values) => string,
): (values: Values) => string {
  return (values) => {
    const safe = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? isolated(value) : value,
    ]);
    return String(format(Object.fromEntries(safe)));
  };
}

/**
 * The entry of a group under a key that the compiler cannot vouch for, such as one from a server.
 */
export function entryOf<Entry>(
  group: Readonly<Record<string, Entry>>,
  key: string,
): Entry | undefined {
  return Object.hasOwn(group, key) ? group[key] : undefined;
}
