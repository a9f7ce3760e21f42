import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import "./Announcer.css";
import { shared, useShared } from "./shared.ts";

interface Message {
  readonly id: number;
  readonly text: string;
  readonly kind: "news" | "notice" | "error" | "unseen";
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

const messages = shared<readonly Message[]>([]);
/** The places for toasts in the open sheets, with the topmost last. */
const inSheets = shared<readonly HTMLElement[]>([]);
let count = 0;

function add(text: string, kind: Message["kind"]): void {
  const id = ++count;
  messages.set([...messages.get().filter((other) => other.text !== text), { id, text, kind }]);
  setTimeout(() => messages.set(messages.get().filter((other) => other.id !== id)), SHOWN_MS);
}

/** Tells a screen reader, and shows nothing. Never a secret: a phone may read it aloud. */
export function announce(text: string): void {
  add(text, "unseen");
}

/** Announces the text whenever it changes. */
export function useAnnounce(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** Shows a line for a few seconds, and announces it. */
export function toast(text: string, kind: "news" | "notice" | "error" = "news"): void {
  add(text, kind);
}

/** Takes back all but the room's notices, which are for everyone, as a phone changes hands. */
export function hush(): void {
  messages.set(messages.get().filter(({ kind }) => kind === "notice"));
}

/** Drawn once by the app, and again in each sheet, since a dialog silences what is behind it. */
export function Toasts(): JSX.Element {
  const all = useShared(messages);
  const shown = all.filter(({ kind }) => kind !== "unseen").slice(-MOST_SHOWN);
  const box = useRef<HTMLDivElement>(null);
  const topmost = useShared(inSheets).slice(-1)[0];
  useLayoutEffect(() => {
    const element = box.current;
    if (!element?.closest("dialog")) return undefined;
    inSheets.set([...inSheets.get(), element]);
    return () => inSheets.set(inSheets.get().filter((other) => other !== element));
  }, []);
  const isCovered = topmost !== undefined && box.current !== null && topmost !== box.current;
  return (
    <div ref={box} class="toasts" aria-live="polite" hidden={isCovered}>
      {all.map((message) => (
        <p key={message.id} class={shown.includes(message) ? `toast ${message.kind}` : "sr-only"}>
          {message.text}
        </p>
      ))}
    </div>
  );
}
