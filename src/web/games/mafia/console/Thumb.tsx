import type { JSX } from "preact";

/** The detective's answer, large enough to show across a table. */
export function Thumb({ isDown }: { readonly isDown: boolean }): JSX.Element {
  return (
    <svg class={`cue-thumb ${isDown ? "down" : ""}`} viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="24" cy="24" r="23" />
      <path d="M11 23h5v13h-5zM18 23c3-2 5-6 5-11 0-2 4.5-2 4.5 2.5 0 2-.5 4.5-1.2 6.5H34c3.5 0 3.5 4 1.5 4.5 1.5 1.2 1 3.3-.8 3.8 1 1.2.3 3-1.4 3.3C33.8 35 32.5 36 31 36H18z" />
    </svg>
  );
}
