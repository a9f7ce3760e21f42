// A name can be anything, so it is never refused. One that may not be what was typed gets a note.
import { excerpt } from "../engine/switches.ts";
import type { Entry } from "./parse.ts";
import type { Note } from "./problem.ts";

const ALPHABETS = ["Latin", "Greek", "Cyrillic", "Armenian", "Hebrew", "Arabic"].map(
  (script) => new RegExp(`\\p{Script=${script}}`, "u"),
);

/** The Cyrillic letters that no living language writes. */
const ARCHAIC = /[\u0460-\u0482]/;

/** A remark has a space and a word after its `#`. A number or a tag belongs to the name. */
const PART_OF_NAME = /^#( *\d|[^\s#])/;

export function noteDoubts({ key, line, value, comment }: Entry, note: Note): void {
  if (comment && PART_OF_NAME.test(comment)) {
    note({ type: "cut-name", key, rest: excerpt(comment) }, line);
  }
  const garbled = value?.kind === "word" && value.text.match(/\p{L}+/gu)?.find(isNoWord);
  if (garbled) note({ type: "garbled-name", word: excerpt(garbled) }, line);
}

/** Some Chinese saved by Windows is valid UTF-8 too, and then reads as a jumble of alphabets. */
function isNoWord(letters: string): boolean {
  return ARCHAIC.test(letters) || ALPHABETS.filter((each) => each.test(letters)).length > 1;
}
