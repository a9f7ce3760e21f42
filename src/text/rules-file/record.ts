import type { Language } from "../language.ts";
import { decodeText, MEGABYTE } from "./decode.ts";
import { Problem, reading } from "./problem.ts";

export const MOST_RECORD_BYTES = 32 * MEGABYTE;

/** A saved record's JSON, still unchecked. Throws `bad-record` with a message in the language. */
export function readRecordFile(bytes: Uint8Array, language: Language = "en"): unknown {
  return reading("bad-record", language, () => {
    const text = decodeText(bytes, MOST_RECORD_BYTES);
    try {
      return JSON.parse(text);
    } catch {
      throw new Problem({ type: "not-json" });
    }
  });
}
