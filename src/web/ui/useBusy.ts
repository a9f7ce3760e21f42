import { useRef, useState } from "preact/hooks";
import { wordsFor } from "./attempt.ts";

interface Busy {
  readonly busy: boolean;
  /** Why the last work failed, in words. */
  readonly error: string | null;
  readonly run: (work: () => Promise<unknown>) => Promise<void>;
  readonly clear: () => void;
}

/** For a form: a second tap does nothing while the first is at work, and a failure stays shown. */
export function useBusy(): Busy {
  const working = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (working.current) return;
    working.current = true;
    setBusy(true);
    setError(null);
    try {
      await work();
    } catch (failure) {
      setError(await wordsFor(failure));
    }
    working.current = false;
    setBusy(false);
  }
  return { busy, error, run, clear: () => setError(null) };
}
