import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Refusal } from "../../engine/refusal.ts";
import { mistake, printNotes } from "./print.ts";

const WHY: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

/** Opens a file, and names it in any refusal or note. It reads at most one byte past the limit. */
export async function fromFile<T>(
  path: string,
  mostBytes: number,
  open: (bytes: Uint8Array, onNote: (note: string) => void) => T,
): Promise<T> {
  const failure = (why: string): Error => mistake(`${path}: ${why}`);
  const bytes = await buffer(createReadStream(path, { end: mostBytes })).catch(
    ({ code = "" }: NodeJS.ErrnoException) => {
      throw failure(WHY[code] ?? `This file cannot be read (${code}).`);
    },
  );
  try {
    return open(bytes, (note) => printNotes([`${path}: ${note}`]));
  } catch (error) {
    throw error instanceof Refusal ? failure(error.message) : error;
  }
}
