import { useEffect, useState } from "preact/hooks";

/** Whether `ms` have passed since the component appeared, or since `restart` last changed. */
export function useAfter(ms: number, restart: unknown = null): boolean {
  const [passed, setPassed] = useState<{ readonly since: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPassed({ since: restart }), ms);
    return () => {
      clearTimeout(timer);
      setPassed(null);
    };
  }, [ms, restart]);
  return passed !== null && passed.since === restart;
}
