// Wind, rain and crickets, to cover the rustle of sleeves. It runs on its own clock, so nothing
// that a player does can be heard in it.

import { useEffect } from "preact/hooks";
import { useShared } from "../ui/shared.ts";
import { noise, type Output, outputNow } from "./audio.ts";
import { quietly } from "./quietly.ts";
import { soundSettings } from "./settings.ts";
import { sounding } from "./voice.ts";

const FADE_SECONDS = 1.2;

/** Starts the sound, and returns what fades it out. */
export function startNightSound({ out, at }: Output): () => void {
  const { context } = out;
  const sources: AudioScheduledSourceNode[] = [];
  const gain = (level: number): GainNode => new GainNode(context, { gain: level });
  const filter = (type: BiquadFilterType, frequency: number, Q: number): BiquadFilterNode =>
    new BiquadFilterNode(context, { type, frequency, Q });
  const running = <Source extends AudioScheduledSourceNode>(source: Source): Source => {
    sources.push(source);
    source.start(at);
    return source;
  };
  const wave = (frequency: number): OscillatorNode =>
    running(new OscillatorNode(context, { frequency }));
  /** A level that comes and goes so many times a second. */
  const pulsing = (hz: number): GainNode => {
    const pulse = gain(0.5);
    wave(hz).connect(gain(0.5)).connect(pulse.gain);
    return pulse;
  };

  const mix = gain(0);
  mix.gain.setTargetAtTime(1, at, FADE_SECONDS / 2);
  mix.connect(out);

  const air = running(noise(context));
  const wind = filter("bandpass", 420, 1.6);
  wave(0.11).connect(gain(170)).connect(wind.frequency);
  wave(0.047).connect(gain(90)).connect(wind.frequency);
  air.connect(wind).connect(gain(0.3)).connect(mix);
  // Cloth and tapping fingers lie in this band, so the rain is what hides them.
  air
    .connect(filter("bandpass", 2400, 0.4))
    .connect(gain(0.035))
    .connect(mix);
  for (const [hz, chirps] of [
    [4300, 1.9],
    [3850, 1.3],
  ] as const) {
    const song = wave(hz).connect(pulsing(31)).connect(pulsing(chirps)).connect(pulsing(chirps));
    song.connect(gain(0.014)).connect(mix);
  }

  return () => {
    const now = context.currentTime;
    mix.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
    for (const source of sources) source.stop(now + FADE_SECONDS);
    air.onended = () => mix.disconnect();
  };
}

/** Plays the night's background sound while it is night, if this device is the one to. */
export function useNightSound(isNight: boolean): void {
  const isSounding = useShared(sounding);
  const { night: isWanted } = useShared(soundSettings);
  const plays = isNight && isSounding && isWanted;
  useEffect(() => {
    const output = plays ? outputNow() : null;
    let stop: (() => void) | undefined;
    quietly(() => {
      if (output) stop = startNightSound(output);
    });
    return stop;
  }, [plays]);
}
