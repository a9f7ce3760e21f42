// From the bytes that an editor saved to text, for rules and records alike.
import { Problem } from "./problem.ts";

export const MEGABYTE = 2 ** 20;

const NOT_TEXT = /\0|^\{\\rtf|^%PDF/;

/** What text copied from a chat comes wrapped in. */
const FENCE = /^```\w* *$/gm;

/** Text with no byte order mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array, mostBytes: number): string {
  if (bytes.length > mostBytes) {
    throw new Problem({ type: "too-large", megabytes: mostBytes / MEGABYTE });
  }
  const wide = wideEncoding(bytes);
  const text = wide ? decodeAs(wide, bytes) : decodeNarrow(bytes);
  if (text === null || NOT_TEXT.test(text)) throw new Problem({ type: "not-text" });
  if (text.trim() === "") throw new Problem({ type: "empty" });
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, lineEnds)
    .replace(FENCE, "");
}

/** `\r\r\n` is one line end that was converted twice, and a lone `\r` is an old Mac's. */
function lineEnds(run: string): string {
  return "\n".repeat(run.endsWith("\n") ? 1 : run.length);
}

/** Without a mark, UTF-16 shows in the first character, which is ASCII in any file of ours. */
function wideEncoding([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return null;
}

function decodeNarrow(bytes: Uint8Array): string | null {
  if (bytes.includes(0)) return null;
  const text = decodeAs("utf-8", bytes) ?? decodeAnsi(bytes);
  if (text !== null) return text;
  const lines = new TextDecoder().decode(bytes).split("\n");
  const line = lines.findIndex((each) => each.includes("\uFFFD")) + 1;
  throw new Problem({ type: "unknown-encoding" }, line);
}

/**
 * What Windows calls "ANSI", for the two languages that we speak. Chinese takes two high bytes a
 * character, while Western accents come one or two at a time. Anything else would be a guess.
 */
function decodeAnsi(bytes: Uint8Array): string | null {
  const western = decodeAs("windows-1252", bytes) ?? "";
  const runs = western.match(/\P{ASCII}+/gu) ?? [];
  // In the middle of a Latin word, a pair is more likely "çã" than a Chinese character.
  const isPaired = runs.every((run) => run.length % 2 === 0);
  if (isPaired && !/[a-z]\P{ASCII}{2}[a-z]/iu.test(western)) return decodeAs("gb18030", bytes);
  // An "Ã" before another high byte is UTF-8, in a file that mixes encodings.
  return runs.every((run) => run.length <= 2 && !/^[ÂÃ]./.test(run)) ? western : null;
}

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // As a stream, since Node 20 otherwise reads windows-1252 as Latin-1 and loses curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return null;
  }
}
