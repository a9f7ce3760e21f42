// Cases, contractions and capitals, for a message such as `{mafia, form, genitive}`.

/** Each pattern with what it becomes, in the order of a language's forms.json. `*` is any text. */
type Form = readonly (readonly [pattern: string, result: string])[];

type Forms = Readonly<Record<string, Form>>;

/** As a compiled message calls it, with the name of the form that it asks for, if any. */
type Formatter = (value: string | number, language: string, name?: string) => string;

export function formFormatter(forms: Forms): Formatter {
  return (value, _, name = "") => inForm(forms[name] ?? [], String(value));
}

export function capitalFormatter(forms: Forms): Formatter {
  const form = formFormatter(forms);
  return (value, language, name) => capitalised(language, form(value, language, name));
}

/** Some words as they stand at the start of a sentence, even behind a quotation mark. */
export function capitalised(language: string, words: string): string {
  return words.replace(/\p{L}/u, (first) => first.toLocaleUpperCase(language));
}

/** Some words as the first pattern that fits would have them, or else as they are. */
function inForm(form: Form, words: string): string {
  for (const [pattern, result] of form) {
    const middle = starIn(pattern, words);
    if (middle !== undefined) return result.replace("*", () => middle);
  }
  return words;
}

/** What the pattern's `*` stands for in these words, or undefined if they do not fit it. */
function starIn(pattern: string, words: string): string | undefined {
  const [start = "", end] = pattern.split("*");
  if (end === undefined) return words === pattern ? words : undefined;
  const rest = words.slice(start.length);
  const fits = words.startsWith(start) && rest.endsWith(end);
  return fits ? rest.slice(0, rest.length - end.length) : undefined;
}
