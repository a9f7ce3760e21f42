// The few instruments that every sound is made from. There are no sound files.

/** Where and when a sound is played: `at` is a time on the context's clock. */
export interface Output {
  readonly out: AudioNode;
  readonly at: number;
}

interface Note {
  readonly hz: number;
  /** Seconds after the sound begins. */
  readonly after?: number;
  readonly seconds: number;
  readonly level: number;
  /** A pitch to slide to. */
  readonly toHz?: number;
  /** Seconds to swell for. Without it the note is struck. */
  readonly swell?: number;
}

const SILENT = 0.0001;
const NOISE_SECONDS = 4;

let speakers: AudioNode | undefined;

/** Browsers allow sound only once this has been called within a tap. */
export function wakeAudio(): void {
  if (!speakers) {
    const context = new AudioContext();
    speakers = context.createDynamicsCompressor();
    speakers.connect(context.destination);
  }
  const context = speakers.context as AudioContext;
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * An iPhone's silent switch mutes all but "playback". That may also stop another app's music, so it
 * is asked for only while this device narrates.
 */
export function ignoreSilentSwitch(on: boolean): void {
  const { audioSession } = navigator as Navigator & { audioSession?: { type: string } };
  if (audioSession) audioSession.type = on ? "playback" : "auto";
}

/** Null until there has been a tap, and where the browser has no sound. */
export function outputNow(): Output | null {
  return speakers ? { out: speakers, at: speakers.context.currentTime + 0.02 } : null;
}

export function tone(output: Output, note: Note, type: OscillatorType = "sine"): void {
  const source = new OscillatorNode(output.out.context, { type });
  slide(output, source.frequency, note);
  sound(output, source, source, note);
}

/** Noise around a pitch: paper, breath, the skin of a drum. */
export function rustle(output: Output, note: Note): void {
  const source = noise(output.out.context);
  const filter = new BiquadFilterNode(output.out.context, { type: "bandpass", Q: 0.9 });
  slide(output, filter.frequency, note);
  sound(output, source, source.connect(filter), note);
}

/** A bell's overtones are not whole multiples, and the high ones die first. */
export function bell(output: Output, note: Note): void {
  [1, 2, 2.4, 3, 4.2].forEach((ratio, index) => {
    const fade = 1 / (1 + index * 0.7);
    const { hz, level, seconds } = note;
    tone(output, { ...note, hz: hz * ratio, level: level * fade, seconds: seconds * fade });
  });
}

export function drum(output: Output, after: number, level: number): void {
  tone(output, { hz: 170, toHz: 50, after, seconds: 0.4, level });
  // A phone's speaker has no bass, so the skin has to carry the stroke.
  rustle(output, { hz: 700, after, seconds: 0.1, level: level * 0.7 });
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export function noise(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

function slide({ at }: Output, pitch: AudioParam, { hz, toHz, after = 0, seconds }: Note): void {
  pitch.setValueAtTime(hz, at + after);
  if (toHz) pitch.exponentialRampToValueAtTime(toHz, at + after + seconds);
}

function sound(
  output: Output,
  source: AudioScheduledSourceNode,
  last: AudioNode,
  note: Note,
): void {
  const start = output.at + (note.after ?? 0);
  const envelope = new GainNode(output.out.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.level, start + (note.swell ?? 0.005));
  envelope.gain.exponentialRampToValueAtTime(
    Math.max(SILENT, note.level / 200),
    start + note.seconds,
  );
  last.connect(envelope).connect(output.out);
  source.start(start);
  source.stop(start + note.seconds);
  source.onended = () => envelope.disconnect();
}
