import { useEffect } from "preact/hooks";
import { useShared } from "../look/shared.ts";
import { stageNow } from "./audio.ts";
import { startNightSound } from "./nightSound.ts";
import { quietly } from "./quietly.ts";
import { tastes } from "./settings.ts";
import { sounding } from "./voice.ts";

/** Plays the night's background sound while it is night, if this device is the one to. */
export function useNightSound(isNight: boolean): void {
  const isSounding = useShared(sounding);
  const { night: isWanted } = useShared(tastes);
  const plays = isNight && isSounding && isWanted;
  useEffect(() => {
    const stage = plays ? stageNow() : null;
    let stop: (() => void) | undefined;
    quietly(() => {
      if (stage) stop = startNightSound(stage);
    });
    return stop;
  }, [plays]);
}
