// The sounds of the big moments. All are in D, so that any two sit well together, and each is
// loud only briefly, since the voice comes in over its tail.
import { range } from "../../engine/plain.ts";
import type { Sting } from "../../text/speech.ts";
import { bell, drum, type Output, rustle, tone } from "./audio.ts";

/** The pitch so many semitones above the D next to middle C. */
function pitch(semitones: number): number {
  return 293.66 * 2 ** (semitones / 12);
}

/** Plucks some notes, one every `gap` seconds. */
function harp(output: Output, notes: readonly number[], gap: number, after = 0): void {
  notes.forEach((note, index) => {
    const plucked = { hz: pitch(note), after: after + index * gap, seconds: 1.8, level: 0.16 };
    tone(output, plucked, "triangle");
  });
}

function chord(output: Output, notes: readonly number[], after: number, swell: number): void {
  for (const note of notes) {
    const held = { hz: pitch(note), after, seconds: swell + 2.4, swell };
    tone(output, { ...held, level: 0.09 }, "triangle");
    tone(output, { ...held, hz: held.hz * 1.004, level: 0.02 }, "sawtooth");
  }
}

export const STINGS: Readonly<Record<Sting, (output: Output) => void>> = {
  deal(output) {
    for (const card of range(7)) {
      rustle(output, { hz: 2200, toHz: 5200, after: card * 0.11, seconds: 0.09, level: 0.5 });
    }
    harp(output, [0, 7, 15], 0.09, 0.8);
  },
  night(output) {
    harp(output, [19, 15, 12, 7, 3], 0.2);
    chord(output, [-12, -5], 0.3, 0.8);
  },
  watch(output) {
    // Heads are down, so it is the only sign that another answer is wanted.
    bell(output, { hz: pitch(7), seconds: 2, level: 0.14 });
    bell(output, { hz: pitch(0), after: 0.45, seconds: 2.5, level: 0.14 });
  },
  dawn(output) {
    harp(output, [0, 4, 7, 12, 16], 0.12);
    for (const after of [0.8, 0.95, 1.4]) {
      tone(output, { hz: 2600, toHz: 3900, after, seconds: 0.11, level: 0.06, swell: 0.02 });
    }
  },
  death(output) {
    drum(output, 0, 0.55);
    bell(output, { hz: pitch(-12), seconds: 4.5, level: 0.26 });
    chord(output, [0, 1, 6], 0, 0.03);
  },
  grief(output) {
    // A heartbeat that slows and stops, under a falling line.
    for (const after of [0, 0.18, 0.85, 1.1]) drum(output, after, 0.4 - after * 0.2);
    harp(output, [15, 14, 10, 7], 0.32, 0.2);
  },
  shot(output) {
    rustle(output, { hz: 3200, toHz: 300, seconds: 0.35, level: 0.8 });
    drum(output, 0, 0.5);
    bell(output, { hz: pitch(-12), after: 0.5, seconds: 3.5, level: 0.2 });
  },
  duel(output) {
    // Three clashes, which must not say who has won.
    for (const after of [0, 0.22, 0.56]) {
      rustle(output, { hz: 6000, toHz: 3500, after, seconds: 0.08, level: 0.5 });
      bell(output, { hz: pitch(31), after, seconds: 0.5, level: 0.1 });
    }
    drum(output, 0.9, 0.45);
  },
  confession(output) {
    tone(
      output,
      { hz: pitch(0), toHz: pitch(13), seconds: 1.4, swell: 0.5, level: 0.14 },
      "triangle",
    );
    drum(output, 0.7, 0.5);
    chord(output, [-12, -6, 1], 0.7, 0.03);
  },
  pardon(output) {
    harp(output, [3, 2, 1, 12, 16], 0.14);
  },
  election(output) {
    harp(output, [7, 7, 7, 12], 0.12);
    chord(output, [0, 7, 12], 0.36, 0.03);
  },
  vote(output) {
    for (const after of [0, 0.22]) {
      tone(output, { hz: 420, toHz: 190, after, seconds: 0.12, level: 0.55 }, "triangle");
      rustle(output, { hz: 1500, after, seconds: 0.06, level: 0.6 });
    }
  },
  flip(output) {
    rustle(output, { hz: 600, toHz: 5000, seconds: 0.3, level: 0.4, swell: 0.2 });
    drum(output, 0.28, 0.35);
    bell(output, { hz: pitch(19), after: 0.28, seconds: 1.4, level: 0.1 });
  },
  handshake(output) {
    // A roll that quickens and ends on a chord with no third: it must not say who has won.
    for (const stroke of range(14)) {
      drum(output, 1.3 * (stroke / 14) ** 0.7, 0.08 + stroke * 0.018);
    }
    drum(output, 1.4, 0.5);
    chord(output, [-12, 0, 7, 14], 1.4, 0.02);
  },
  truth(output) {
    [0, 5, 7, 12].forEach((note, index) => {
      bell(output, { hz: pitch(note + 12), after: index * 0.24, seconds: 2.2, level: 0.12 });
    });
    chord(output, [-12, 0, 7], 0.2, 0.55);
  },
  victory(output) {
    harp(output, [0, 4, 7, 12, 7, 12], 0.13);
    drum(output, 0.8, 0.45);
    chord(output, [-12, 0, 7, 12, 16], 0.8, 0.03);
  },
};
