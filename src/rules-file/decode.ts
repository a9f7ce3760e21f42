// From the bytes that an editor saved to text, for rules and records alike.

import { detect } from "jschardet";
import type { Language } from "../text/language.ts";
import { mustFit, type Note, Problem } from "./problem.ts";

type Decoders = Readonly<Record<string, string>>;

/** What the detector may answer, each with its name in `TextDecoder`. */
const UNICODE: Decoders = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
};

/**
 * What Windows calls "ANSI": two for every reader, and one more for some. With more to choose from
 * the detector is wrong more often, and takes French for Russian.
 */
const USUAL_ANSI: Decoders = { "windows-1252": "windows-1252", gb18030: "gb18030" };
const ANSI: Partial<Record<Language, Decoders>> = {
  ru: { "windows-1251": "windows-1251" },
  ja: { shift_jis: "shift_jis" },
};

const NOT_TEXT = /\0|^\{\\rtf/;

/** What text copied from a chat comes wrapped in. */
const FENCE = /^```\w* *$/gm;

/** Text with no byte order mark. */
export function decodeText(
  bytes: Uint8Array,
  mostBytes: number,
  language: Language,
  note: Note,
): string {
  mustFit(bytes.length, mostBytes);
  const decoders = { ...UNICODE, ...USUAL_ANSI, ...ANSI[language] };
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(decoders) });
  // The detector has one name for UTF-16 with a mark, whichever end comes first.
  const name = encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16-be" : encoding;
  const label = decoders[name?.toLowerCase() ?? ""];
  if (!label) throw new Problem({ type: "not-text" });
  const text = decodeAs(label, bytes);
  if (NOT_TEXT.test(text)) throw new Problem({ type: "not-text" });
  if (text.trim() === "") throw new Problem({ type: "empty" });
  // A few letters are little to go on, so the detector's choice is never passed off as certain.
  if (!label.startsWith("utf")) note({ type: "old-encoding" }, lineOf(text, /\P{ASCII}/u));
  return text.replace(/^\uFEFF+/, "").replace(FENCE, "");
}

function decodeAs(label: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(label, { fatal: true });
  try {
    // As a stream, since Node 20 otherwise reads windows-1252 as Latin-1 and loses curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    const line = lineOf(new TextDecoder(label).decode(bytes), /\uFFFD/);
    throw new Problem({ type: "unknown-encoding" }, line);
  }
}

function lineOf(text: string, sought: RegExp): number {
  return lineAt(text, text.search(sought));
}

/** Counted and not split, since a file may be nothing but line ends. */
export function lineAt(text: string, offset: number): number {
  const end = text.includes("\n") ? "\n" : "\r";
  let line = 1;
  for (let index = 0; index < offset; index++) if (text[index] === end) line++;
  return line;
}
