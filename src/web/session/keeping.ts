// What the server says about how long rooms last, and about one that this page is not in.
import { useEffect, useState } from "preact/hooks";
import { isObject } from "../../engine/plain.ts";
import type { Rules } from "../../games/index.ts";
import { HOME } from "./route.ts";

/** Days since a room was last opened. Null is for ever. */
export interface Lifetimes {
  readonly days: number | null;
  readonly keptDays: number | null;
}

/** A room is gone only on the server's own word, never because the server is out of reach. */
export type Sighting =
  | { readonly type: "there"; readonly rules: Rules; readonly playedAt: number | null }
  | { readonly type: "gone" | "unknown" };

const RETRY_MS = 3000;

const isNumberOrNull = (value: unknown): value is number | null =>
  value === null || typeof value === "number";

async function ask(path: string): Promise<Record<string, unknown>> {
  try {
    const answer: unknown = await (await fetch(`${HOME}api/${path}`)).json();
    return isObject(answer) ? answer : {};
  } catch {
    return {};
  }
}

/** Null until the server has answered. */
export function useLifetimes(): Lifetimes | null {
  const [lifetimes, setLifetimes] = useState<Lifetimes | null>(null);
  useEffect(() => {
    if (lifetimes) return undefined;
    const load = async (): Promise<void> => {
      const { days, keptDays } = await ask("keeping");
      if (isNumberOrNull(days) && isNumberOrNull(keptDays)) setLifetimes({ days, keptDays });
    };
    void load();
    const timer = setInterval(load, RETRY_MS);
    return () => clearInterval(timer);
  }, [lifetimes]);
  return lifetimes;
}

export async function lookFor(room: string): Promise<Sighting> {
  const { code, rules, playedAt } = await ask(`rooms/${encodeURIComponent(room)}`);
  if (isObject(rules) && isNumberOrNull(playedAt)) {
    return { type: "there", rules: rules as unknown as Rules, playedAt };
  }
  return { type: code === "no-such-room" ? "gone" : "unknown" };
}
