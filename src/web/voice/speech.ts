import type { Language } from "../../text/language.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { useChanges } from "../ui/shared.ts";
import type { Engine } from "./speaker.ts";

/** Apple lists its joke voices and its oldest robots among the rest, and sorts them first. */
const NOVELTY = /com\.apple\.(speech\.synthesis\.voice|eloquence)\.|^(Albert|Bad News|Bahh)$/;
const POLISHED = /natural|premium|enhanced/i;
const CANTONESE = /^(zh-hk|yue)/;

function synthesis(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

/** Android writes `en_GB`. */
function tagOf(voice: SpeechSynthesisVoice): string {
  return voice.lang.toLowerCase().replaceAll("_", "-");
}

/**
 * The voices that speak a language, best first. Those on the device lead, since the others need
 * the internet and send players' names to their maker.
 */
export function voicesFor(language: Language): SpeechSynthesisVoice[] {
  const merit = (voice: SpeechSynthesisVoice): number =>
    (CANTONESE.test(tagOf(voice)) ? 0 : 32) +
    (voice.localService ? 16 : 0) +
    (NOVELTY.test(voice.voiceURI) ? 0 : 8) +
    (POLISHED.test(voice.name) ? 4 : 0) +
    (voice.default ? 2 : 0) +
    (tagOf(voice) === ABOUT[language].region.toLowerCase() ? 1 : 0);
  return (synthesis()?.getVoices() ?? [])
    .filter((voice) => tagOf(voice).replace(/^cmn/, "zh").split("-")[0] === language.split("-")[0])
    .sort((a, b) => merit(b) - merit(a));
}

export function watchVoices(changed: () => void): () => void {
  // Before version 16, Safari's engine was no event target.
  synthesis()?.addEventListener?.("voiceschanged", changed);
  return () => synthesis()?.removeEventListener?.("voiceschanged", changed);
}

/** iOS speaks later only if it has once been asked to within a tap. */
export function wakeSpeech(): void {
  synthesis()?.speak(new SpeechSynthesisUtterance(""));
}

interface Wish {
  readonly language: Language;
  /** A `voiceURI`. The best voice stands in for one that is not on this device. */
  readonly voice: string | undefined;
}

/** `wish` is asked at each sentence, and answers null for silence. */
export function browserEngine(wish: () => Wish | null): Engine {
  // Chromium collects an utterance that nothing holds, and its `end` with it.
  const held = new Set<SpeechSynthesisUtterance>();
  return {
    utter(sentence, ended) {
      const engine = synthesis();
      const wished = wish();
      if (!engine || !wished) return ended(false);
      const voices = voicesFor(wished.language);
      const voice = voices.find((each) => each.voiceURI === wished.voice) ?? voices[0];
      // With no list yet the engine may still speak. With one, a foreign voice would only babble.
      if (!voice && engine.getVoices().length > 0) return ended(false);
      const utterance = new SpeechSynthesisUtterance(sentence);
      utterance.lang = voice?.lang ?? ABOUT[wished.language].region;
      if (voice) utterance.voice = voice;
      utterance.onend = () => ended(true);
      utterance.onerror = () => ended(false);
      held.clear();
      held.add(utterance);
      if (engine.paused) engine.resume();
      engine.speak(utterance);
    },
    cancel() {
      if (held.size > 0) synthesis()?.cancel();
      held.clear();
    },
  };
}

const VOICES = { subscribe: watchVoices };

/** The voices that speak a language, which may arrive after the page has been drawn. */
export function useVoices(language: Language): SpeechSynthesisVoice[] {
  useChanges(VOICES);
  return voicesFor(language);
}
