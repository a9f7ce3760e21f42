// The queue of things to say. It knows no game and no browser, and trusts no engine to finish.
import { type Line, sentencesOf, speakingMs } from "../../text/speech.ts";
import { quietly } from "./quietly.ts";

export interface Engine {
  /** Begins a sentence. It may call back with whether it was heard, or never call back at all. */
  utter(sentence: string, ended: (heard: boolean) => void): void;
  cancel(): void;
}

interface Speaker {
  /** Settles once the lines have been said or dropped. It never rejects. */
  say(lines: readonly Line[]): Promise<void>;
  /** Drops lines that do not insist. One that has been begun is finished, as a person would. */
  drop(ids: readonly string[]): void;
  /** Stops in mid-word, and drops everything. */
  hush(): void;
}

interface Waiting {
  readonly line: Line;
  readonly settle: () => void;
}

/** A breath between sentences. Some engines also lose one that follows a cancel at once. */
const BREATH_MS = 120;

/** Long enough for a slow voice that is slow to start. */
export function watchdogMs(sentence: string): number {
  return 1500 + speakingMs(sentence) * 1.5;
}

export function createSpeaker(engine: Engine): Speaker {
  let waiting: Waiting[] = [];
  let busy = false;
  let turn = new AbortController();

  async function sayAll(): Promise<void> {
    busy = true;
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { signal } = turn;
      for (const sentence of sentencesOf(next.line.text)) {
        await utter(engine, sentence, signal);
        await wait(BREATH_MS, signal);
      }
      await wait(next.line.pauseMs ?? 0, signal);
      next.settle();
    }
    busy = false;
  }

  function dropWhere(isDropped: (line: Line) => boolean): void {
    for (const { line, settle } of waiting) if (isDropped(line)) settle();
    waiting = waiting.filter(({ line }) => !isDropped(line));
  }

  return {
    async say(lines) {
      const said = lines.map(
        (line) => new Promise<void>((settle) => void waiting.push({ line, settle })),
      );
      if (!busy) void sayAll();
      await Promise.all(said);
    },
    drop: (ids) => dropWhere((line) => !line.insists && ids.includes(line.id)),
    hush() {
      dropWhere(() => true);
      turn.abort();
      turn = new AbortController();
    },
  };
}

/** A sentence that goes unheard still takes its time, so that captions keep the same pace. */
async function utter(engine: Engine, sentence: string, hushed: AbortSignal): Promise<void> {
  if (hushed.aborted) return;
  const ended = new AbortController();
  const stop = (): void => ended.abort();
  let wasHeard = false;
  let reading: ReturnType<typeof setTimeout> | undefined;
  const onEnd = (heard: boolean): void => {
    if (ended.signal.aborted) return;
    wasHeard = heard;
    if (heard) stop();
    else reading ??= setTimeout(stop, speakingMs(sentence));
  };
  hushed.addEventListener("abort", stop);
  try {
    engine.utter(sentence, onEnd);
  } catch {
    onEnd(false);
  }
  await wait(watchdogMs(sentence), ended.signal);
  stop();
  clearTimeout(reading);
  hushed.removeEventListener("abort", stop);
  // An utterance that never ends would block all those behind it.
  if (!wasHeard) quietly(() => engine.cancel());
}

function wait(ms: number, cutShort: AbortSignal): Promise<void> {
  if (cutShort.aborted || ms === 0) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      cutShort.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    cutShort.addEventListener("abort", finish);
  });
}
