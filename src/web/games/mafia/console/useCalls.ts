import { useEffect, useState } from "preact/hooks";
import type { Line } from "../../../../text/speech.ts";
import { announce } from "../../../ui/Announcer.tsx";
import { hush, say } from "../../../voice/voice.ts";

/**
 * Says lines one after another for as long as `key` is not null, and gives the one being said.
 * They keep their pace with or without a voice.
 */
export function useCalls(
  key: string | null,
  lines: readonly Line[],
  onDone: () => void,
): Line | null {
  const [line, setLine] = useState<Line | null>(null);
  const [finished, setFinished] = useState<string | null>(null);
  useEffect(() => {
    if (key === null) return undefined;
    let isWanted = true;
    async function callAll(): Promise<void> {
      for (const each of lines) {
        if (!isWanted) return;
        setLine(each);
        announce(each.text);
        await say([each]);
      }
      if (isWanted) setFinished(key);
    }
    hush();
    void callAll();
    return () => {
      isWanted = false;
      hush();
    };
  }, [key]);
  // From an effect, so that it is the latest `onDone` that hears.
  useEffect(() => {
    if (finished !== null) onDone();
  }, [finished]);
  return key === null ? null : line;
}
