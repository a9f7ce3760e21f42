import { type EngineReason, type Reason, Refusal, type RefusalCode } from "../engine/refusal.ts";
import type { Language } from "../text/language.ts";
import type { Message, Wording } from "../text/message.ts";
import { say } from "../text/message.ts";
import { rulesFileText } from "../text/messages/rules-file.ts";
import { explain } from "../text/refusals.ts";

/** What can be wrong with a file itself. A wrong switch has the engine's reason, as `refused`. */
export type Fault =
  | { type: "too-large"; megabytes: number }
  | { type: "empty" }
  | { type: "not-text" }
  | { type: "unknown-encoding" }
  | { type: "runaway" }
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
  | { type: "other-game"; key: string; preset: string };

type Trouble = Fault | { type: "refused"; cause: Reason; meant?: string | undefined };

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
export function reading<T>(code: RefusalCode, language: Language, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { trouble, line } = error;
    const words = wordsFor(trouble, language);
    const message = line === undefined ? words : rulesFileText[language].atLine({ line, words });
    const reason: EngineReason = { type: "bad-file", words: message };
    throw new Refusal(code, reason, message);
  }
}

function wordsFor(trouble: Trouble, language: Language): string {
  const text = rulesFileText[language];
  if (trouble.type !== "refused") {
    const faults: Wording<Fault> = text.faults;
    // The compiler cannot see that a fault's type picks the wording for that very fault.
    return say(faults[trouble.type] as Message<Fault>, trouble);
  }
  const words = explain(trouble.cause, language);
  return trouble.meant === undefined ? words : text.didYouMean({ words, meant: trouble.meant });
}
