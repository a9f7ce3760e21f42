import { useEffect, useState } from "preact/hooks";
import type { Reason } from "../../engine/refusal.ts";
import { explained } from "./attempt.ts";
import { useLanguage } from "./language.ts";

/** A refusal's reason as a sentence, once the catalogue of refusals has arrived. */
export function useExplanation(reason: Reason | null): string {
  const language = useLanguage();
  const [words, setWords] = useState("");
  useEffect(() => {
    if (reason) void explained(reason, language).then(setWords);
  }, [reason, language]);
  return reason ? words : "";
}
