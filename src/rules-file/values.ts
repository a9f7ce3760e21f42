// From what was typed to what a switch takes. Whatever cannot be read stays as it was typed, for
// the engine to refuse in its own words.
import type { Switch } from "../engine/switches.ts";
import type { Entry, Tree } from "./parse.ts";
import { Problem } from "./problem.ts";
import { roleCalled } from "./role-names.ts";
import { fold, spelt } from "./spelling.ts";

const YES = ["true", "yes", "on", "y"];
const NO = ["false", "no", "off", "n"];

/** `5-7`, `5 to 7`, `5..7`, `12+` or `12 or more`. */
const SIZE_RANGE = /^(\d{1,2}) *(?:[\p{Pd}~+到至]|\.\.|to|or|and)/iu;

export function readValue(spec: Switch, tree: Tree, key: string): unknown {
  if (tree.kind === "word") return readWord(spec, tree.text);
  if (tree.kind === "table") {
    return spec.kind === "share" || spec.kind === "cards" ? readSizes(tree.entries, key) : {};
  }
  return spec.kind === "order" ? readOrder(spec.values, tree.items.map(textOf)) : [];
}

function readWord(spec: Switch, text: string): unknown {
  switch (spec.kind) {
    case "flag":
      return YES.includes(fold(text)) || (NO.includes(fold(text)) ? false : text);
    case "choice":
      return spelt(text, spec.values) ?? text;
    case "count":
    case "cards":
      return readNumber(text);
    case "share":
      return /^(\d+) ?[/⁄] ?(\d+)$/.exec(tidy(text))?.slice(1).join("/") ?? readNumber(text);
    case "order":
      return readOrder(spec.values, itemsIn(text));
    case "text":
    case "group":
      return text;
  }
}

/** Spaces part the items too, except inside one that is a name: "wild child, seer". */
function itemsIn(text: string): string[] {
  return text
    .split(/[,;，、]/)
    .flatMap((part) => (roleCalled(part) ? [part] : part.split(/\s+/)))
    .filter(Boolean);
}

function readOrder(values: readonly string[], words: readonly string[]): string[] {
  return words.map((word) => spelt(word, values) ?? roleCalled(word) ?? word);
}

/** A table from table size to count. */
function readSizes(entries: readonly Entry[], key: string): Record<string, unknown> {
  for (const { key: typed, line } of entries) {
    const size = SIZE_RANGE.exec(tidy(typed))?.[1];
    if (size) throw new Problem({ type: "size-range", key: typed.slice(0, 60), size }, line);
  }
  const rows = entries.map((entry) => ({ ...entry, key: String(readNumber(entry.key)) }));
  checkOnce(rows, `${key}.`);
  return Object.fromEntries(rows.map((row) => [row.key, readNumber(textOf(row.value))]));
}

export function checkOnce(entries: readonly Entry[], path = ""): void {
  const lines = new Map<string, number>();
  for (const { key, line } of entries) {
    const firstLine = lines.get(key);
    if (firstLine !== undefined) {
      throw new Problem({ type: "twice", key: (path + key).slice(0, 60), firstLine }, line);
    }
    lines.set(key, line);
  }
}

function readNumber(text: string): number | string {
  // Not "1.000", which is a thousand in half the world.
  return /^[+-]?\d{1,9}(\.00?)?$/.test(tidy(text)) ? Number(tidy(text)) : text;
}

/** Plain digits, with no curly quotes around them. */
function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[“”‘’]/g, "")
    .trim();
}

function textOf(tree: Tree | null): string {
  return tree?.kind === "word" ? tree.text : "";
}
