// Cases and contractions, for a message such as `{mafia, form, genitive}`.

/** Each pattern with what it becomes, in the order of a language's forms.json. `*` is any text. */
export type Form = readonly (readonly [pattern: string, result: string])[];

/** Some words as the first pattern that fits would have them, or else as they are. */
export function inForm(form: Form, words: string): string {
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
