// This page's one voice. It is silent until someone chooses this device, and nothing waits on it
// but the calls to closed eyes, which keep their pace with or without it.
import { voiceText } from "../../text/messages/voice.ts";
import type { Line, Sting } from "../../text/speech.ts";
import { currentLanguage } from "../ui/language.ts";
import { shared } from "../ui/shared.ts";
import { ignoreSilentSwitch, outputNow, wakeAudio } from "./audio.ts";
import { quietly } from "./quietly.ts";
import { duty, setDuty, soundSettings } from "./settings.ts";
import { createSpeaker } from "./speaker.ts";
import { browserEngine, wakeSpeech } from "./speech.ts";
import { STINGS } from "./stings.ts";

const MOST_REMEMBERED = 40;
/** The voice comes in once a sting is past its loudest. */
const STING_MS = 450;

/** Whether this device is chosen and has had the tap that browsers want before any sound. */
export const sounding = shared(false);

const speaker = createSpeaker(
  browserEngine(() => {
    const language = currentLanguage();
    const { speech, voices } = soundSettings.get();
    return sounding.get() && speech ? { language, voice: voices[language] } : null;
  }),
);

/** Call it within a tap. */
export function turnOn(): void {
  quietly(() => ignoreSilentSwitch(true));
  quietly(wakeAudio);
  if (sounding.get()) return;
  quietly(wakeSpeech);
  setDuty({ on: true });
  sounding.set(true);
}

export function turnOff(): void {
  quietly(() => ignoreSilentSwitch(false));
  setDuty({ on: false });
  sounding.set(false);
  hush();
}

/** Always settles, and takes about as long when there is no voice. */
export function say(lines: readonly Line[]): Promise<void> {
  const sting = lines.find((line) => line.sting)?.sting;
  const waits = sting && playSting(sting) && lines.some((line) => line.text);
  const lead = waits ? [{ id: "sting", text: "", pauseMs: STING_MS }] : [];
  return speaker.say([...lead, ...lines]);
}

export const hush: () => void = speaker.hush;

/** Call it within a tap. */
export function soundCheck(): void {
  turnOn();
  hush();
  void say([{ id: "check", text: voiceText[currentLanguage()].checking, sting: "dawn" }]);
}

/** Says whether it played. */
function playSting(sting: Sting): boolean {
  const output = sounding.get() && soundSettings.get().stings ? outputNow() : null;
  if (output) quietly(() => STINGS[sting](output));
  return output !== null;
}

let followed: readonly string[] = [];

/** Keeps up with a game: says each of its present lines once, and drops those it has left. */
export function follow(lines: readonly Line[]): void {
  const ids = lines.map((line) => line.id);
  speaker.drop(followed.filter((id) => !ids.includes(id)));
  followed = ids;
  const { said } = duty.get();
  const fresh = lines.filter((line) => !said.includes(line.id));
  if (!sounding.get() || fresh.length === 0) return;
  // The present lines go last, so that those of a long step are never forgotten and said again.
  setDuty({ said: [...said.filter((id) => !ids.includes(id)), ...ids].slice(-MOST_REMEMBERED) });
  void say(fresh);
}

// After a reload, or a phone call that took the speaker, any tap brings the sound back. It comes
// after the button's own work, or the button that offers this would change under the finger.
globalThis.document?.addEventListener("click", () => duty.get().on && turnOn());
// Chromium's speech outlives the page that asked for it.
globalThis.addEventListener?.("pagehide", hush);
