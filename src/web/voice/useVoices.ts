import type { Language } from "../../text/language.ts";
import { useChanges } from "../look/shared.ts";
import { voicesFor, watchVoices } from "./speech.ts";

const VOICES = { subscribe: watchVoices };

/** The voices that speak a language, which may arrive after the page has been drawn. */
export function useVoices(language: Language): SpeechSynthesisVoice[] {
  useChanges(VOICES);
  return voicesFor(language);
}
