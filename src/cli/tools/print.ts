import { once } from "node:events";
import { at } from "../../engine/plain.ts";

export function printJson(value: unknown): void {
  // JSON leaves the upper control characters as they are, and some terminals obey them.
  const escaped = (mark: string): string => `\\u00${mark.charCodeAt(0).toString(16)}`;
  console.log(JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, escaped));
}

/** Remarks go to standard error, so that they are seen when the result goes to a file. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) console.error(`note: ${harmless(note)}`);
}

export function printLines(lines: readonly string[]): void {
  console.log(lines.map(harmless).join("\n"));
}

/** For more lines than are worth holding: each is made when the reader is ready for it. */
export async function streamLines(lines: Iterable<string>): Promise<void> {
  for (const line of lines) {
    if (process.stdout.write(`${harmless(line)}\n`)) continue;
    // `replay | head` closes the pipe, and the rest need not be told.
    const isOpen = await once(process.stdout, "drain").catch(() => null);
    if (!isOpen) return;
  }
}

/** An error for the person at the keyboard. `main` prints its message and nothing else. */
export function mistake(message: string): Error {
  return new Error(harmless(message));
}

/** Names and speeches come from other people's files, and must not steer a terminal. */
export function harmless(line: string): string {
  return line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, " ");
}

/** Rows as lines, each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[], flushRight = 0): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
    }
  }
  const pad = (cell: string, column: number): string =>
    column < flushRight ? cell.padStart(at(widths, column)) : cell.padEnd(at(widths, column));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

export function bar(share: number, width: number): string {
  const filled = Math.round(share * width);
  return "█".repeat(filled) + "░".repeat(width - filled);
}

/** "1 move", "2 moves". The command line speaks only English. */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
