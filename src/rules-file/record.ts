import type { Language } from "../text/language.ts";
import { decodeText, MEGABYTE } from "./decode.ts";
import { type OnNote, Problem, reading } from "./problem.ts";

export const MOST_RECORD_BYTES = 32 * MEGABYTE;

/** A saved record's JSON, still unchecked. Throws `bad-record` with a message in the language. */
export function readRecordFile(
  bytes: Uint8Array,
  language: Language = "en",
  onNote?: OnNote,
): unknown {
  return reading("bad-record", language, onNote, (note) => {
    const text = decodeText(bytes, MOST_RECORD_BYTES, note);
    try {
      return JSON.parse(text);
    } catch (error) {
      // Only some engines say where, and only for some faults.
      const position = /position (\d+)/.exec(String(error))?.[1];
      const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
      throw new Problem({ type: "not-json" }, line);
    }
  });
}
