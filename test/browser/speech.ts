// A stand-in for the browser's speech, with the real ones' faults: its voices come late, and some
// of its utterances never end and block those behind them. WebAudio is real, and only counted.
import type { Page } from "playwright-core";

interface Faults {
  /** Every so many utterances, one never ends. */
  sticksEvery?: number;
}

/** Call it before the page is opened. What it has heard is forgotten at a reload. */
export async function standInSpeech(page: Page, { sticksEvery = 0 }: Faults = {}): Promise<void> {
  await page.addInitScript((sticksEvery) => {
    const heard = { said: [], stuck: 0, sounds: 0, playing: 0 };
    const queue = [];
    let voices = [];
    const begin = () => {
      const [utterance] = queue;
      if (!utterance) return;
      const { text, voice } = utterance;
      if (text) heard.said.push({ text, voice: voice?.name });
      if (text && heard.said.length % sticksEvery === 0) return void heard.stuck++;
      setTimeout(() => {
        if (queue[0] !== utterance) return;
        queue.shift();
        begin();
        utterance.onend?.();
      }, 10);
    };
    const engine = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak: (utterance) => queue.push(utterance) === 1 && begin(),
      cancel: () => queue.splice(0).map((utterance) => utterance.onerror?.()),
    });
    const loadVoices = () => {
      voices = [
        ["Cloud", "en-GB", false],
        ["Alice", "en-GB", true],
        ["Bob", "en_US", true],
        ["Ting", "zh-CN", true],
      ].map(([name, lang, localService]) => ({ name, voiceURI: name, lang, localService }));
      engine.dispatchEvent(new Event("voiceschanged"));
    };
    Object.defineProperty(window, "speechSynthesis", { value: engine });
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const { start, stop } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.sounds++;
      heard.playing++;
      start.call(this, when);
    };
    OscillatorNode.prototype.stop = function (when) {
      heard.playing--;
      stop.call(this, when);
    };
    Object.assign(window, { heard, loadVoices });
  }, sticksEvery);
}

/** `sounds` counts the tones begun, and `playing` those with no end set, as the night's are. */
export function heardOn(page: Page) {
  return page.evaluate(() => window.heard);
}

export async function saidOn(page: Page): Promise<string[]> {
  return (await heardOn(page)).said.map(({ text }) => text);
}

export function loadVoices(page: Page): Promise<void> {
  return page.evaluate(() => window.loadVoices());
}
