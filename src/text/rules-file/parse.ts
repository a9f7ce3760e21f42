// From text to a tree that remembers its lines. Every scalar stays text: only the switch that it
// belongs to can say whether `no` is a flag or a name.
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  parseAllDocuments,
} from "yaml";
import { excerpt } from "../../engine/switches.ts";
import { Problem } from "./problem.ts";

export interface Entry {
  readonly key: string;
  readonly line: number;
  /** Null where nothing, or `null`, follows the key. */
  readonly value: Tree | null;
}

export type Tree = { readonly line: number } & (
  | { readonly kind: "word"; readonly text: string }
  | { readonly kind: "list"; readonly items: readonly (Tree | null)[] }
  | { readonly kind: "table"; readonly entries: readonly Entry[] }
);

// Many times what the largest rules need, and little enough to be refused at once.
const MOST_DEPTH = 16;
const MOST_TOKENS = 5000;
const MOST_NODES = 1000;

export function parseTree(saved: string): Tree {
  const text = mend(saved);
  checkSize(text);
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;
  const trees = parseAllDocuments(text, { ...options, lineCounter: lines }).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw syntaxProblem(text, error.pos[0]);
    return treeOf(document, lineAt) ?? [];
  });
  const [tree, second] = trees;
  if (!tree) throw new Problem({ type: "empty" });
  if (second) throw new Problem({ type: "second-document" }, second.line);
  return tree;
}

const STRING_OR_COMMENT =
  /"(?:[^"\\\n]|\\.)*"?|#.*|(?<![^\s,[\]{}"])\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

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
    .replace(/^( *\w[\w .-]{0,40})(?:：|:(?=[^ \n]))\u00A0*/gm, "$1: ");
}

/** The parser recurses, so it is stepped through first and stopped before it runs away. */
function checkSize(text: string): void {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (token.trim() !== "" && !token.startsWith("#")) tokens++;
    Array.from(parser.next(token));
    if (tokens > MOST_TOKENS || parser.stack.length > MOST_DEPTH) {
      throw new Problem({ type: "runaway" }, text.slice(0, parser.offset).split("\n").length);
    }
  }
}

function syntaxProblem(text: string, offset: number): Problem {
  // An unclosed bracket is only noticed past the end, where there is nothing to show.
  const before = text.slice(0, Math.min(offset, text.trimEnd().length)).split("\n").length;
  const near = excerpt(text.split("\n")[before - 1]?.trim() ?? "");
  return new Problem({ type: "syntax", near }, before);
}

function treeOf(document: Document, lineAt: (offset: number) => number): Tree | null {
  let nodes = 0;

  function grow(node: unknown, depth: number): Tree | null {
    if (!isAlias(node) && !isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    const line = lineAt(node.range?.[0] ?? 0);
    // Aliases are counted as they unfold, which is where a few lines become a billion.
    if (++nodes > MOST_NODES || depth > MOST_DEPTH) throw new Problem({ type: "runaway" }, line);
    if (isAlias(node)) {
      const target = node.resolve(document);
      if (!target) throw new Problem({ type: "syntax", near: excerpt(`*${node.source}`) }, line);
      return grow(target, depth + 1);
    }
    if (isScalar(node)) {
      const text = node.source ?? "";
      const isNothing = node.type === "PLAIN" && /^(|~|null)$/i.test(text);
      return isNothing ? null : { kind: "word", line, text };
    }
    if (isSeq(node)) {
      return { kind: "list", line, items: node.items.map((item) => grow(item, depth + 1)) };
    }
    const entries = node.items.map((pair): Entry => {
      const key = grow(pair.key, depth + 1);
      const text = key?.kind === "word" ? key.text : "";
      return { key: text, line: key?.line ?? line, value: grow(pair.value, depth + 1) };
    });
    return { kind: "table", line, entries };
  }

  return grow(document.contents, 0);
}
