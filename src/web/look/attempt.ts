import type { Reason } from "../../engine/refusal.ts";
import { lookText } from "../../text/app/look/index.ts";
import { toast } from "./Announcer.tsx";
import { currentLanguage } from "./language.ts";

/** Why something was refused, if it was a refusal. */
export function reasonOf(error: unknown): Reason | null {
  return error instanceof Error && "reason" in error ? (error.reason as Reason) : null;
}

/** A failure as a sentence in this device's language. */
export async function wordsFor(error: unknown): Promise<string> {
  const language = currentLanguage();
  const reason = reasonOf(error);
  if (!reason) {
    console.error(error);
    return lookText[language].failed;
  }
  try {
    const { explain } = await import("../../text/refusals/index.ts");
    return explain(reason, language);
  } catch {
    return lookText[language].failed;
  }
}

/** Does some work and says whether it succeeded. A failure is shown, never thrown. */
export async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    void wordsFor(error).then((words) => toast(words, "error"));
    return false;
  }
}
