// A bell for a player who is in another tab. It is apart from the narrator's voice, which a table
// wants from one device alone.
import { shared } from "../ui/shared.ts";
import { isFlag, stored } from "../ui/stored.ts";
import { bell, outputNow, wakeAudio } from "./audio.ts";
import { quietly } from "./quietly.ts";

const kept = stored("chime", 1, isFlag);

export const wantsChime = shared(kept.get() ?? false);

/** Call it within a tap. */
export function setChime(on: boolean): void {
  wantsChime.set(on);
  kept.set(on);
  if (on) quietly(wakeAudio);
  chime();
}

export function chime(): void {
  const output = wantsChime.get() ? outputNow() : null;
  if (!output) return;
  quietly(() => {
    bell(output, { hz: 880, seconds: 1, level: 0.14 });
    bell(output, { hz: 1175, after: 0.18, seconds: 1.4, level: 0.14 });
  });
}

// After a reload, sound needs a tap again.
globalThis.document?.addEventListener("click", () => wantsChime.get() && quietly(wakeAudio));
