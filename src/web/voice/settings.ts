import { isObject } from "../../engine/plain.ts";
import { shared } from "../ui/shared.ts";
import { isFlag, isText, stored } from "../ui/stored.ts";
import { quietly } from "./quietly.ts";

/** How this device likes to sound, whenever it is the one that does. */
interface SoundSettings {
  readonly speech: boolean;
  readonly stings: boolean;
  readonly night: boolean;
  /** A `voiceURI` for each language. */
  readonly voices: Readonly<Record<string, string>>;
}

function isSoundSettings(value: unknown): value is SoundSettings {
  if (!isObject(value) || !isObject(value.voices)) return false;
  const { speech, stings, night, voices } = value;
  return [speech, stings, night].every(isFlag) && Object.values(voices).every(isText);
}

const keptSettings = stored("sound", 1, isSoundSettings);

export const soundSettings = shared<SoundSettings>(
  keptSettings.get() ?? { speech: true, stings: true, night: true, voices: {} },
);

export function setSoundSettings(change: Partial<SoundSettings>): void {
  soundSettings.set({ ...soundSettings.get(), ...change });
  keptSettings.set(soundSettings.get());
}

/**
 * What one tab remembers through a reload. It is not the browser's to keep: a laptop with two tabs
 * would speak twice, and tonight's host would be next week's talking guest.
 */
interface Duty {
  /** Null until someone has chosen. */
  readonly on: boolean | null;
  /** The ids of the latest lines that were handed to the voice. */
  readonly said: readonly string[];
}

const DUTY_KEY = "parlour.speaker.v1";

function keptDuty(): Duty {
  let duty: Duty = { on: null, said: [] };
  quietly(() => {
    const { on, said } = JSON.parse(sessionStorage.getItem(DUTY_KEY) ?? "{}");
    duty = { on: isFlag(on) ? on : null, said: said.filter(isText) };
  });
  return duty;
}

export const duty = shared(keptDuty());

export function setDuty(change: Partial<Duty>): void {
  duty.set({ ...duty.get(), ...change });
  quietly(() => sessionStorage.setItem(DUTY_KEY, JSON.stringify(duty.get())));
}
