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

/** The Hebrew, Arabic and neighbouring blocks, and their presentation forms. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const START_ISOLATE = "\u2068";
const END_ISOLATE = "\u2069";

/** Keeps a right-to-left name from dragging the words and numbers beside it out of order. */
export function isolated(text: string): string {
  const isBare = RIGHT_TO_LEFT.test(text) && !text.includes(START_ISOLATE);
  return isBare ? START_ISOLATE + text + END_ISOLATE : text;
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
