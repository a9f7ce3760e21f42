import { type EngineReason, type Reason, Refusal, type RefusalCode } from "../engine/refusal.ts";
import type { Language } from "../text/language.ts";
import type { Message, Wording } from "../text/message.ts";
import { say } from "../text/message.ts";
import { rulesFileText } from "../text/messages/rules-file.ts";
import { explain } from "../text/refusals.ts";
import type { RoomSubject } from "./room-keys.ts";

export const MEGABYTE = 2 ** 20;

/** What can be wrong with a file itself. A wrong switch has the engine's reason, as `refused`. */
export type Fault =
  | { type: "too-large"; megabytes: number }
  | { type: "empty" }
  | { type: "not-text" }
  | { type: "unknown-encoding" }
  | { type: "runaway" }
  | { type: "too-much-text" | "too-many-moves"; most: number }
  | { type: "long-value"; near: string; most: number }
  | { type: "syntax"; near: string }
  | { type: "not-json" }
  | { type: "second-document" }
  | { type: "not-switches"; near: string }
  | { type: "is-record" }
  | { type: "twice"; key: string; firstLine: number }
  | { type: "no-value"; key: string }
  | { type: "misspelt-switch"; key: string; meant: string }
  | { type: "pack-count"; key: string }
  | { type: "plain-count"; key: string }
  | { type: "other-game"; key: string; preset: string }
  | { type: RoomSubject; key: string }
  | { type: "size-range"; key: string; size: string };

/** What may be wrong with a file that can be read all the same. */
type Doubt =
  | { type: "old-encoding" }
  | { type: "garbled-name"; word: string }
  | { type: "cut-name"; key: string; rest: string };

export type Note = (doubt: Doubt, line: number) => void;

/** Told of each doubt about a file, in words, once the file has been read. */
export type OnNote = (words: string) => void;

type Trouble = Fault | Doubt | { type: "refused"; cause: Reason; meant?: string | undefined };

/** Thrown while a file is read, and put into words once, by `reading`. */
export class Problem extends Error {
  readonly trouble: Trouble;
  readonly line: number | undefined;

  constructor(trouble: Trouble, line?: number) {
    super(trouble.type);
    this.trouble = trouble;
    this.line = line;
  }
}

/** Runs a reader, and turns its problem into a refusal whose message begins with the line. */
export function reading<T>(
  code: RefusalCode,
  language: Language,
  onNote: OnNote | undefined,
  work: (note: Note) => T,
): T {
  try {
    const notes: string[] = [];
    const read = work((doubt, line) => notes.push(messageFor(doubt, line, language)));
    for (const note of notes) onNote?.(note);
    return read;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const message = messageFor(error.trouble, error.line, language);
    const reason: EngineReason = { type: "bad-file", words: message };
    throw new Refusal(code, reason, message);
  }
}

export function mustFit(size: number, mostBytes: number): void {
  if (size > mostBytes) throw new Problem({ type: "too-large", megabytes: mostBytes / MEGABYTE });
}

/** Refuses a file by its size alone, so that it need not be read. */
export function checkFileSize(size: number, mostBytes: number, language: Language = "en"): void {
  reading("too-large", language, undefined, () => mustFit(size, mostBytes));
}

function messageFor(trouble: Trouble, line: number | undefined, language: Language): string {
  const words = wordsFor(trouble, language);
  return line === undefined ? words : rulesFileText[language].atLine({ line, words });
}

function wordsFor(trouble: Trouble, language: Language): string {
  const text = rulesFileText[language];
  if (trouble.type !== "refused") {
    const faults: Wording<Fault | Doubt> = text.faults;
    // The compiler cannot see that a fault's type picks the wording for that very fault.
    return say(faults[trouble.type] as Message<Fault | Doubt>, trouble);
  }
  const words = explain(trouble.cause, language);
  return trouble.meant === undefined ? words : text.didYouMean({ words, meant: trouble.meant });
}
