import { useEffect, useState } from "preact/hooks";
import type { Reason } from "../../engine/refusal.ts";
import type { Language } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { toast } from "./Announcer.tsx";
import { currentLanguage, useLanguage, withMessages } from "./language.ts";

/** Why something was refused, if it was a refusal. */
export function reasonOf(error: unknown): Reason | null {
  return error instanceof Error && "reason" in error ? (error.reason as Reason) : null;
}

const ADVICE_WAIT_MS = 2000;

async function whyUnreachable(language: Language): Promise<string> {
  const { unreachable } = appText[language].ui;
  const safari = Number(/Version\/(\d+).*Safari\//.exec(navigator.userAgent)?.[1]);
  if (!(safari >= 26 && /^([\d.]+|\[.*\])$/.test(location.hostname))) return unreachable;
  const advice = withMessages(import("./unreachable.ts")).then((it) => it.safariAdvice(language));
  const late = new Promise<string>((resolve) => setTimeout(resolve, ADVICE_WAIT_MS, unreachable));
  return Promise.race([advice.catch(() => unreachable), late]);
}

export async function explained(reason: Reason, language: Language): Promise<string> {
  // The catalogue would have to come from the very server that is out of reach.
  if (reason.type === "unreachable") return whyUnreachable(language);
  try {
    const { explainInPublic } = await withMessages(import("../../text/discreet.ts"));
    return explainInPublic(reason, language);
  } catch {
    return appText[language].ui.failed;
  }
}

/** A failure as a sentence in this device's language. */
export async function wordsFor(error: unknown): Promise<string> {
  const reason = reasonOf(error);
  if (reason) return explained(reason, currentLanguage());
  console.error(error);
  return appText[currentLanguage()].ui.failed;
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

/** A refusal's reason as a sentence, once the catalogue of refusals has arrived. */
export function useExplanation(reason: Reason | null): string {
  const language = useLanguage();
  const [words, setWords] = useState("");
  useEffect(() => {
    if (reason) void explained(reason, language).then(setWords);
  }, [reason, language]);
  return reason ? words : "";
}
