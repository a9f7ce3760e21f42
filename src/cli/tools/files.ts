import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Refusal } from "../../engine/refusal.ts";
import { checkFileSize } from "../../rules-file/problem.ts";
import { mistake, printNotes } from "./print.ts";

const WHY: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

/** Opens a file, and names it in any refusal or note. */
export async function fromFile<T>(
  path: string,
  mostBytes: number,
  open: (bytes: Uint8Array, onNote: (note: string) => void) => T,
): Promise<T> {
  const failure = (why: string): Error => mistake(`${path}: ${why}`);
  const unreadable = ({ code = "" }: NodeJS.ErrnoException): never => {
    throw failure(WHY[code] ?? `This file cannot be read (${code}).`);
  };
  try {
    checkFileSize((await stat(path).catch(unreadable)).size, mostBytes);
    // A pipe or a device has no size, and may have no end. One byte too many gets it refused.
    const bytes = await buffer(createReadStream(path, { end: mostBytes })).catch(unreadable);
    return open(bytes, (note) => printNotes([`${path}: ${note}`]));
  } catch (error) {
    throw error instanceof Refusal ? failure(error.message) : error;
  }
}
