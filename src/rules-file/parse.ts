// From text to a tree that remembers its lines. Every scalar stays text: only the switch that it
// belongs to can say whether `no` is a flag or a name.
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  parseAllDocuments,
} from "yaml";
import { at, isLongerThan } from "../engine/plain.ts";
import { excerpt } from "../engine/switches.ts";
import { Problem } from "./problem.ts";

export interface Entry {
  readonly key: string;
  readonly line: number;
  /** Null where nothing, or `null`, follows the key. */
  readonly value: Tree | null;
  /** The comment that follows a value with no quotes, from its `#` on. */
  readonly comment?: string | undefined;
}

export type Tree = { readonly line: number } & (
  | { readonly kind: "word"; readonly text: string }
  | { readonly kind: "list"; readonly items: readonly (Tree | null)[] }
  | { readonly kind: "table"; readonly entries: readonly Entry[] }
);

// Enough for the largest rules, with a full table for every role, and little enough to refuse at once.
const MOST_DEPTH = 16;
const MOST_LINES = 2000;
const MOST_TOKENS = 20_000;
const MOST_NODES = 4000;
/** The parser searches the whole document for each one. */
const MOST_ALIASES = 500;
const MOST_CHARACTERS = 100_000;
/** Folding a word for its spelling takes the square of its length, if it is all accents. */
const LONGEST_WORD = 1000;

/** The lines that say something, and where each stood in the file. */
interface Source {
  readonly text: string;
  readonly lineAt: (offset: number) => number;
}

export function parseTree(saved: string): Tree {
  const source = withoutBlanks(mend(saved.replace(/\r+\n?/g, lineEnds)));
  checkSize(source);
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;
  const trees = parseAllDocuments(source.text, options).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw syntaxProblem(source, error.pos[0]);
    return treeOf(document, source) ?? [];
  });
  const [tree, second] = trees;
  if (!tree) throw new Problem({ type: "empty" });
  if (second) throw new Problem({ type: "second-document" }, second.line);
  return tree;
}

/** `\r\r\n` is one line end that was converted twice, and a lone `\r` is an old Mac's. */
function lineEnds(run: string): string {
  return "\n".repeat(run.endsWith("\n") ? 1 : run.length);
}

/** Slashes inside a word, as in an address, are matched with the letter before, and so are kept. */
const STRING_OR_COMMENT =
  /"(?:[^"\\\n]|\\.)*"?|#.*|[^\s,[\]{}"/]\/{2,}|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** What a word processor or a phone makes of a pair of straight quotes. */
const CURLY = /^(?:[“„”]([^“„”]*)[“”]|‘([^‘]*)’)$/;

/** A line whose whole value is in curly quotes, inside which a `#` or a colon means nothing. */
const CURLY_LINE = /^([^"'#:\n]+: +)“([^“”\n]*)”(?= +#| *$)/gm;

/** Puts right what people type and YAML forbids, moving nothing to another line. */
function mend(text: string): string {
  if (/^\s*[{/]/.test(text)) {
    // JSON, with the comments that editors allow in it. Its indents mean nothing.
    return text
      .replace(STRING_OR_COMMENT, (hit) => (hit[0] === "/" ? hit.replace(/[^\n]+/g, " ") : hit))
      .replace(/^[\t\u00A0]+/gm, " ");
  }
  return text
    .replace(/^[ \t\u00A0\u3000]+/gm, (indent) => indent.replace(/\t/g, "    ").replace(/\s/g, " "))
    .replace(/^( *[\p{L}\w][\p{L}\w .-]{0,40})(?:：|:(?=[^ \n]))\u00A0*/gmu, "$1: ")
    .replace(CURLY_LINE, (_, start, words) => start + JSON.stringify(words));
}

/** The parser takes seconds over a megabyte of blank lines or comments, so it never sees them. */
function withoutBlanks(saved: string): Source {
  const lines = saved.split("\n");
  const kept = [...lines.keys()].filter((index) => !/^\s*(#|$)/.test(at(lines, index)));
  const text = kept.map((index) => lines[index]).join("\n");
  const lineAt = (offset: number): number =>
    (kept[text.slice(0, offset).split("\n").length - 1] ?? 0) + 1;
  if (kept.length > MOST_LINES) throw new Problem({ type: "runaway" }, at(kept, MOST_LINES) + 1);
  return { text, lineAt };
}

/** The parser recurses, so it is stepped through first and stopped before it runs away. */
function checkSize({ text, lineAt }: Source): void {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (parser.offset + token.length > MOST_CHARACTERS) throw tooMuchText(lineAt(parser.offset));
    Array.from(parser.next(token));
    if (++tokens > MOST_TOKENS || parser.stack.length > MOST_DEPTH) {
      throw new Problem({ type: "runaway" }, lineAt(parser.offset));
    }
  }
}

function tooMuchText(line: number): Problem {
  return new Problem({ type: "too-much-text", most: MOST_CHARACTERS }, line);
}

function syntaxProblem({ text, lineAt }: Source, offset: number): Problem {
  const start = text.slice(0, offset).lastIndexOf("\n") + 1;
  const [line = ""] = text.slice(start).split("\n", 1);
  return new Problem({ type: "syntax", near: excerpt(line.trim()) }, lineAt(offset));
}

function treeOf(document: Document, { text: source, lineAt }: Source): Tree | null {
  let nodes = 0;
  let aliases = 0;
  let characters = 0;

  function checkWord(text: string, line: number): void {
    if (isLongerThan(text, LONGEST_WORD)) {
      throw new Problem({ type: "long-value", near: excerpt(text), most: LONGEST_WORD }, line);
    }
    characters += text.length;
    if (characters > MOST_CHARACTERS) throw tooMuchText(line);
  }

  function commentAfter(node: unknown): string | undefined {
    if (!isScalar(node) || node.type !== "PLAIN" || !node.range) return undefined;
    return /^[ \t]*(#.*)/.exec(source.slice(node.range[1]))?.[1];
  }

  function grow(node: unknown, depth: number): Tree | null {
    if (!isAlias(node) && !isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    const line = lineAt(node.range?.[0] ?? 0);
    // Aliases are counted as they unfold, which is where a few lines become a billion.
    if (++nodes > MOST_NODES || depth > MOST_DEPTH) throw new Problem({ type: "runaway" }, line);
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES) throw new Problem({ type: "runaway" }, line);
      const target = node.resolve(document);
      if (!target) throw new Problem({ type: "syntax", near: excerpt(`*${node.source}`) }, line);
      return grow(target, depth + 1);
    }
    if (isScalar(node)) {
      const text = node.source ?? "";
      checkWord(text, line);
      if (node.type !== "PLAIN") return { kind: "word", line, text };
      const isNothing = /^(|~|null)$/i.test(text);
      return isNothing ? null : { kind: "word", line, text: text.replace(CURLY, "$1$2") };
    }
    if (isSeq(node)) {
      return { kind: "list", line, items: node.items.map((item) => grow(item, depth + 1)) };
    }
    const entries = node.items.map((pair): Entry => {
      const key = grow(pair.key, depth + 1);
      const text = key?.kind === "word" ? key.text : "";
      const value = grow(pair.value, depth + 1);
      return { key: text, line: key?.line ?? line, value, comment: commentAfter(pair.value) };
    });
    return { kind: "table", line, entries };
  }

  return grow(document.contents, 0);
}
