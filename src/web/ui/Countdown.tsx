import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import "./Countdown.css";
import { Icon } from "./Icon.tsx";
import { useText } from "./language.ts";

export interface CountdownProps {
  /** When time is up, by this device's `Date.now()`. */
  readonly endsAt: number;
  /** While paused, what is left. */
  readonly pausedMs?: number | null | undefined;
}

const URGENT_SECONDS = 10;

/** Whole seconds until a time on this device's clock, drawn again as each one passes. */
export function useSecondsUntil(endsAt: number): number {
  const [, setNow] = useState(0);
  const left = Math.max(0, endsAt - Date.now());
  useEffect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(() => setNow(Date.now()), (left % 1000) + 10);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Countdown({ endsAt, pausedMs = null }: CountdownProps): JSX.Element {
  const text = useText(appText).ui;
  const paused = pausedMs !== null;
  const running = useSecondsUntil(paused ? 0 : endsAt);
  const seconds = paused ? Math.ceil(pausedMs / 1000) : running;
  const urgent = !paused && seconds <= URGENT_SECONDS;
  return (
    <span class={`countdown ${urgent ? "urgent" : ""}`} role="timer">
      <span class="sr-only">{text.timeLeft} </span>
      {paused && <Icon name="pause" />}
      {clockFace(seconds)}
      {paused && <span class="sr-only"> {text.paused}</span>}
    </span>
  );
}
