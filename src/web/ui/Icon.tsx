import type { JSX } from "preact";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  skip: "M5 6l9 6-9 6zM18 6v12",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  rosette: "M12 15a6 6 0 100-12 6 6 0 000 12zM12 9v.1M8.5 14L7 22l5-3 5 3-1.5-8",
  barred: "M12 21a9 9 0 100-18 9 9 0 000 18zM6 6l12 12",
  heart: "M12 20L4.5 12a4.6 4.6 0 017.5-5 4.6 4.6 0 017.5 5z",
  bot: "M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  phone: "M7 3h10v18H7zM11 18h2",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.1",
  away: "M3 9c5-5 13-5 18 0M7 13c3-3 7-3 10 0M12 18v.1M4 3l16 18",
  people: "M9 11a3 3 0 100-6 3 3 0 000 6zM3 19c0-6 12-6 12 0M16 5a3 3 0 010 6M18 15c2 .5 3 2 3 4",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z",
  "eye-shut": "M3 10c5 6 13 6 18 0M12 15v3M7 14l-2 2.5M17 14l2 2.5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  silent: "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5",
  earlier: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  later: "M12 6l6 6-6 6M5 6l6 6-6 6",
  cards: "M9 4h11v15H9zM5.5 7L3 7.5l3 13.5 7-1.5",
  seats: "M8 12V3h8v9M8 7h8M5 12h14v3H5zM7 15v6M17 15v6",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  grip: "M5 10h14M5 14h14M9 6l3-3 3 3M9 18l3 3 3-3",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
} as const;

export type IconName = keyof typeof STROKES;

/** Decoration, the size and colour of the text around it. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={STROKES[name]} />
    </svg>
  );
}
