import { useMemo } from "preact/hooks";
import { themed } from "./themes.ts";

// A request for one role's picture would tell the network who holds it. So portraits are fetched
// only in sets that everyone knows, and are kept here, where no cache can drop them.
const files = import.meta.glob<string>("./roles/**/*.svg", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

const EVERY_ROLE = Object.keys(files).map((path) => path.replace(/^.*\/|\.svg$/g, ""));
/** A player can become one of these, or seem one, though none was dealt. */
const PLAIN_ROLES = ["mafia", "townsperson"];
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

interface Portrait {
  /** A `data:` address, once the drawing has arrived. */
  src?: string;
  readonly arrival: Promise<void>;
}

const asked = new Map<string, Portrait>();

/** Tries until it has the drawing. Only the clock brings a retry, never a look at a card. */
async function download(file: string, retryMs = FIRST_RETRY_MS): Promise<string> {
  const text = await fetch(file)
    .then((response) => response.text())
    .catch(() => "");
  // Neither an error's body nor a Wi-Fi sign-in page is a drawing.
  if (/^\s*<(svg|\?xml)/.test(text)) return `data:image/svg+xml,${encodeURIComponent(text)}`;
  await new Promise((resolve) => setTimeout(resolve, retryMs));
  return download(file, Math.min(retryMs * 2, LONGEST_RETRY_MS));
}

function load(theme: string, roles: readonly string[]): void {
  for (const role of [...roles].sort()) {
    const file = themed(files, "roles", role, theme);
    if (!file || asked.has(file)) continue;
    const portrait: Portrait = {
      arrival: download(file).then((src) => {
        portrait.src = src;
      }),
    };
    asked.set(file, portrait);
  }
}

type Deck = Readonly<Partial<Record<string, number>>>;

/** Fetches the portrait of every role that a public deck names. */
export function loadPortraits(theme: string, deck: Deck): void {
  load(theme, [...PLAIN_ROLES, ...Object.keys(deck)]);
}

/** Call it at the top of any screen that knows the deck and may come to show a role. */
export function usePortraits(theme: string, deck: Deck): void {
  // Not an effect, which would run after the portraits inside that screen had looked for theirs.
  useMemo(() => loadPortraits(theme, deck), [theme, deck]);
}

/** A role's portrait, if it has one. Where no deck brought it, the theme's whole cast is fetched. */
export function portraitOf(theme: string, role: string): Readonly<Portrait> | undefined {
  const file = themed(files, "roles", role, theme);
  if (!file) return undefined;
  if (!asked.has(file)) load(theme, EVERY_ROLE);
  return asked.get(file);
}
