import { isObject } from "../engine/plain.ts";
import type { Language } from "../text/language.ts";
import { decodeText, lineAt } from "./decode.ts";
import { MEGABYTE, type OnNote, Problem, reading } from "./problem.ts";

export { checkFileSize } from "./problem.ts";

/** A room's longest match is 100 MB, if every move has the longest text that JSON can escape. */
export const MOST_RECORD_BYTES = 128 * MEGABYTE;

const MOST_MOVES = 500_000;
/** A move is one table of at most six fields. The rest is for the rules and the deal. */
const MOST_BRACKETS = MOST_MOVES + 1000;
const MOST_COMMAS = MOST_BRACKETS * 6;

/** A saved record's JSON, still unchecked. Throws `bad-record` with a message in the language. */
export function readRecordFile(
  bytes: Uint8Array,
  language: Language = "en",
  onNote?: OnNote,
): unknown {
  return reading("bad-record", language, onNote, (note) => {
    const text = decodeText(bytes, MOST_RECORD_BYTES, language, note);
    const tooLong = new Problem({ type: "too-many-moves", most: MOST_MOVES });
    if (hasTooManyParts(text)) throw tooLong;
    const record = parsed(text);
    const moves = isObject(record) && record.moves;
    if (Array.isArray(moves) && moves.length > MOST_MOVES) throw tooLong;
    return record;
  });
}

/** `JSON.parse` cannot be stopped, and makes a gigabyte of 30 MB of brackets, so they are counted. */
function hasTooManyParts(text: string): boolean {
  let brackets = 0;
  let commas = 0;
  let isQuoted = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === "\\") index++;
    else if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if ((mark === "{" || mark === "[") && ++brackets > MOST_BRACKETS) return true;
    else if (mark === "," && ++commas > MOST_COMMAS) return true;
  }
  return false;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only some engines say where, and only for some faults.
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw new Problem({ type: "not-json" }, position ? lineAt(text, Number(position)) : undefined);
  }
}
