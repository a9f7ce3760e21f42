import { useEffect, useState } from "preact/hooks";
import type { BaseRules } from "../../engine/game.ts";
import type { Rules } from "../../games/index.ts";
import type { Answer, Question } from "./odds.worker.ts";

export interface OddsProps {
  readonly rules: BaseRules;
  readonly players: number;
  /** Takes up the fair change. */
  readonly onChange: (rules: Rules) => unknown;
}

export interface OddsState extends OddsProps {
  readonly rules: Rules;
  readonly answer: Answer | null;
  /** The answer is to an earlier question, and stays only so that the page does not jump. */
  readonly isStale: boolean;
  readonly failed: boolean;
}

/** Guests arrive and steppers are tapped in bursts, and only the last question matters. */
const SETTLE_MS = 250;

const finished = new Map<string, Answer>();

export function useOdds(props: OddsProps): OddsState {
  const question: Question = { rules: props.rules as Rules, players: props.players };
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState<{ key: string; answer: Answer } | null>(null);
  const [failedKey, setFailedKey] = useState<string | null>(null);

  useEffect(() => {
    const known = finished.get(key);
    if (known) return setLatest({ key, answer: known });
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" });
      worker.onerror = (): void => setFailedKey(key);
      worker.onmessage = ({ data: answer }: MessageEvent<Answer>): void => {
        setLatest({ key, answer });
        if (!answer.done) return;
        finished.set(key, answer);
        worker?.terminate();
      };
      worker.postMessage(JSON.parse(key));
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [key]);

  return {
    ...props,
    ...question,
    answer: latest?.answer ?? null,
    isStale: latest?.key !== key,
    failed: failedKey === key && latest?.key !== key,
  };
}
