import type { Wording } from "../language.ts";
import type { Fault } from "./problem.ts";

const faults: Wording<Fault> = {
  "too-large": ({ megabytes }) => `This file is too large. The limit is ${megabytes} MB.`,
  empty: () => "This file is empty.",
  "not-text": () => "This file is not plain text. Save it as plain text, in UTF-8.",
  "unknown-encoding": () => "These characters cannot be read. Save the file as UTF-8.",
  runaway: () => "This has more nesting, aliases or entries than any rules need.",
  syntax: ({ near }) =>
    `This is not valid YAML or JSON, near ${near}. Check the colons, quotes, brackets and indents.`,
  "not-json": () => "This is not a Parlour record: it is not valid JSON, or it was cut short.",
  "second-document": () => "A second set of rules starts here. A file holds one.",
  "not-switches": ({ near }) =>
    `Expected a switch and its value, such as "extends: classic", and found ${near}.`,
  "is-record": () => "This is the record of a game, not a set of rules.",
  twice: ({ key, firstLine }) => `"${key}" is given twice. It is already on line ${firstLine}.`,
  "no-value": ({ key }) => `"${key}" has no value. Give it one, or take the line out.`,
  "misspelt-switch": ({ key, meant }) =>
    `There is no switch called "${key}". Did you mean "${meant}"?`,
  "other-game": ({ key, preset }) =>
    `"${key}" is a switch of another game. To play that one, write "extends: ${preset}".`,
};

export const en = {
  faults,
  atLine: (line: number, words: string): string => `Line ${line}: ${words}`,
  didYouMean: (words: string, meant: string): string => `${words} Did you mean "${meant}"?`,
};
