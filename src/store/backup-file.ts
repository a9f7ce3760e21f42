// A backup's format: lines of JSON between a heading and a count. In version 1 each room is one
// line. In version 2 a long room goes on over further lines, so that no line is large.
import { createReadStream } from "node:fs";
import { isObject, parseJson } from "../engine/plain.ts";

const FORMAT = "parlour-backup";
const LONGEST_HEADING = 1000;

/** As the text that was stored, so that even a damaged room is kept as it is. */
export type SavedEntry = readonly [position: number, entry: string];

export interface SavedRoom {
  readonly code: string;
  readonly heldUntil: number | null;
  readonly entries: readonly SavedEntry[];
}

/** Further entries of the room on the line above. */
export interface MoreOfRoom {
  readonly code: string;
  readonly more: readonly SavedEntry[];
}

export interface Count {
  readonly rooms: number;
  /** Of rooms, and more of them. */
  readonly lines: number;
}

export const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

/** The lowest version that will do, so that earlier releases can read it. Each is as long. */
export function headingFor({ rooms, lines }: Count): string {
  return lineOf({ format: FORMAT, version: lines === rooms ? 1 : 2 });
}

export function endingFor({ rooms, lines }: Count): string {
  return lineOf(lines === rooms ? { rooms } : { rooms, lines });
}

export async function* partsOf(path: string): AsyncGenerator<SavedRoom | MoreOfRoom> {
  const file = linesOf(path);
  try {
    const heading = await file.next();
    if (heading.done) throw new Error("it has been cut short");
    checkHeading(parseJson(heading.value));
    let [rooms, lines] = [0, 0];
    let code: string | undefined;
    for await (const line of file) {
      const value = parseJson(line);
      if (isObject(value) && value.rooms === rooms && (value.lines ?? rooms) === lines) return;
      if (isSavedRoom(value)) rooms++;
      else if (!isMoreOf(code, value)) throw new Error(`line ${lines + 2} is damaged`);
      lines++;
      code = value.code;
      yield value;
    }
    throw new Error("it has been cut short");
  } finally {
    await file.return();
  }
}

/** Node's own readline reads up to a thousand lines ahead, however long they are. */
async function* linesOf(path: string): AsyncGenerator<string, void> {
  let begun = "";
  let isHeading = true;
  for await (const chunk of createReadStream(path, "utf8") as AsyncIterable<string>) {
    const [first = "", ...others] = chunk.split("\n");
    begun += first;
    if (isHeading && begun.length > LONGEST_HEADING) break;
    for (const next of others) {
      yield begun;
      begun = next;
      isHeading = false;
    }
  }
  if (begun) yield begun;
}

function checkHeading(value: unknown): void {
  if (!isObject(value) || value.format !== FORMAT) throw new Error("it is not a Parlour backup");
  if (value.version !== 1 && value.version !== 2) {
    throw new Error("it was made by a later version of Parlour");
  }
}

function isSavedRoom(value: unknown): value is SavedRoom {
  return (
    isObject(value) &&
    typeof value.code === "string" &&
    (value.heldUntil === null || typeof value.heldUntil === "number") &&
    areEntries(value.entries)
  );
}

function isMoreOf(code: string | undefined, value: unknown): value is MoreOfRoom {
  return code !== undefined && isObject(value) && value.code === code && areEntries(value.more);
}

function areEntries(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every(
      (row) => Array.isArray(row) && Number.isInteger(row[0]) && typeof row[1] === "string",
    )
  );
}
