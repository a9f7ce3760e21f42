// From the bytes that an editor saved to text, for rules and records alike.
import { detect } from "jschardet";
import { mustFit, type Note, Problem } from "./problem.ts";

/**
 * What the detector may answer, each with its name in `TextDecoder`. The last two are what Windows
 * calls "ANSI" for our languages. With more to choose from, it gets these wrong more often.
 */
const DECODERS: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "windows-1252": "windows-1252",
  gb18030: "gb18030",
};

const NOT_TEXT = /\0|^\{\\rtf/;

/** What text copied from a chat comes wrapped in. */
const FENCE = /^```\w* *$/gm;

/** Text with no byte order mark. */
export function decodeText(bytes: Uint8Array, mostBytes: number, note: Note): string {
  mustFit(bytes.length, mostBytes);
  const { encoding } = detect(bytes, { detectEncodings: Object.keys(DECODERS) });
  // The detector has one name for UTF-16 with a mark, whichever end comes first.
  const name = encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16-be" : encoding;
  const label = DECODERS[name?.toLowerCase() ?? ""];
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
