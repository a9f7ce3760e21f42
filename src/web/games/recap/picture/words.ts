// A paragraph, with each name in its side's colour.
import { isolated } from "../../../../text/message.ts";
import type { Sentence } from "../model.ts";
import { type Block, type Studio, TINTS } from "./studio.ts";
import { type Run, type Span, wrap } from "./wrap.ts";

export interface Style {
  readonly width: number;
  readonly size: number;
  readonly colour: string;
  readonly face?: "display" | "bold";
  readonly isCentred?: boolean;
  /** The type shrinks, as far as `size`, until the words take no more than `lines`. */
  readonly shrinks?: { readonly size: number; readonly lines: number };
}

interface Inked extends Span {
  readonly colour: string;
  readonly face: Style["face"];
}

export interface Words extends Block {
  /** Of the longest line. */
  readonly width: number;
}

/** Canvases differ over Unicode's isolates, so what lies between them is drawn by itself. */
const ISOLATES = /[\u2068\u2069]/;

/** A number stays with what it counts. */
const NUMBER = /(\d) (?=\p{L})/gu;

export function words(studio: Studio, said: string | Sentence, style: Style): Words {
  const { pen, token } = studio;
  const { colour, face, isCentred, shrinks } = style;
  const spans = (typeof said === "string" ? [said] : said).flatMap((part): Inked[] =>
    typeof part === "string"
      ? part
          .replace(NUMBER, "$1\u00a0")
          .split(ISOLATES)
          .map((text) => ({ text, colour, face }))
      : [{ text: part.name, colour: TINTS[part.tint], face: face ?? "bold", isWhole: true }],
  );
  let { size } = style;
  function measure({ span, text }: Run<Inked>): number {
    const family = token(span.face === "display" ? "display" : "body");
    pen.font = `${span.face ? 600 : 400} ${size}px ${family}`;
    return pen.measureText(text).width;
  }
  const widthOf = (line: readonly Run<Inked>[]): number =>
    line.reduce((sum, run) => sum + measure(run), 0);

  let lines = wrap(spans, style.width, measure);
  while (shrinks && lines.length > shrinks.lines && size > shrinks.size) {
    size = Math.max(shrinks.size, Math.floor(size * 0.94));
    lines = wrap(spans, style.width, measure);
  }
  if (isCentred && lines.length > 1) lines = balanced(lines, style.width, spans, measure);

  const leading = Math.round(size * (face === "display" ? 1.18 : 1.32));
  function draw(x: number, y: number): void {
    pen.textAlign = "left";
    for (const [index, line] of lines.entries()) {
      let left = x + (isCentred ? (style.width - widthOf(line)) / 2 : 0);
      const baseline = Math.round(y + (index + 0.5) * leading + size * 0.35);
      for (const run of line) {
        const width = measure(run);
        pen.fillStyle = run.span.colour;
        pen.direction = isRightToLeft(run.span.text) ? "rtl" : "ltr";
        pen.fillText(run.text, left, baseline);
        left += width;
      }
    }
  }
  return { width: Math.max(0, ...lines.map(widthOf)), height: lines.length * leading, draw };
}

/** As many lines, but of like lengths, if that splits no word. */
function balanced(
  lines: Run<Inked>[][],
  width: number,
  spans: readonly Inked[],
  measure: (run: Run<Inked>) => number,
): Run<Inked>[][] {
  const longest = Math.max(
    ...spans.flatMap((span) =>
      (span.isWhole ? [span.text] : (span.text.match(/[^\s\u2e80-\uffef]+/g) ?? [])).map((text) =>
        measure({ span, text }),
      ),
    ),
  );
  let best = lines;
  for (let narrower = width * 0.95; narrower > Math.max(longest, width / 2); narrower *= 0.95) {
    const next = wrap(spans, narrower, measure);
    if (next.length > lines.length) break;
    best = next;
  }
  return best;
}

/** By its first letter, as `<bdi>` decides. */
function isRightToLeft(text: string): boolean {
  const [first = ""] = text.match(/\p{L}/u) ?? [];
  return isolated(first) !== first;
}
