// What every part of the picture is drawn with.
import type { Art, Tint } from "../model.ts";

export type Pen = CanvasRenderingContext2D;

export interface Studio {
  readonly pen: Pen;
  /** Nothing, if the drawing did not arrive. */
  readonly imageOf: (art: Art) => CanvasImageSource | undefined;
  /** The value of one of the page's own design tokens, so that the picture keeps to its look. */
  readonly token: (name: Token) => string;
}

type Token =
  | "ground"
  | "raised"
  | "parchment"
  | "gold"
  | "night"
  | "moon"
  | "muted"
  | "line"
  | "edge"
  | "display"
  | "body";

/** A part that has been measured. The canvas can be sized only when all of them have. */
export interface Block {
  readonly height: number;
  readonly draw: (x: number, y: number) => void;
}

export const WIDTH = 1080;
export const MARGIN = 48;
export const INNER = WIDTH - 2 * MARGIN;

/** Light enough to read on the ground. */
export const TINTS: Readonly<Record<Tint, string>> = {
  blue: "#b9c6ee",
  red: "#f4978c",
  violet: "#d3b0ff",
  green: "#8fd3b0",
};

export function space(height: number): Block {
  return { height, draw: () => {} };
}

export function stack(parts: readonly (Block | false | null)[], gap = 0): Block {
  const blocks = parts.filter((part): part is Block => Boolean(part));
  return {
    height: blocks.reduce((sum, { height }, index) => sum + height + (index > 0 ? gap : 0), 0),
    draw(x, y) {
      let top = y;
      for (const block of blocks) {
        block.draw(x, top);
        top += block.height + gap;
      }
    },
  };
}

export function indented(by: number, { height, draw }: Block): Block {
  return { height, draw: (x, y) => draw(x + by, y) };
}

/** A block that fills the height of its row, which it is told. */
export interface Cell {
  readonly height: number;
  readonly draw: (x: number, y: number, height: number) => void;
}

interface Grid {
  readonly width: number;
  readonly columns: number;
  readonly gap: number;
  /** A short last row stands in the middle. */
  readonly isCentred?: boolean;
}

export function grid<Item>(
  items: readonly Item[],
  { width, columns, gap, isCentred }: Grid,
  cellOf: (item: Item, width: number) => Cell,
): Block {
  const step = (width + gap) / columns;
  const rows: Block[] = [];
  for (let first = 0; first < items.length; first += columns) {
    const cells = items.slice(first, first + columns).map((item) => cellOf(item, step - gap));
    const height = Math.max(...cells.map((cell) => cell.height));
    const left = isCentred ? ((columns - cells.length) * step) / 2 : 0;
    const draw = (x: number, y: number): void => {
      for (const [index, cell] of cells.entries()) cell.draw(x + left + index * step, y, height);
    };
    rows.push({ height, draw });
  }
  return stack(rows, gap);
}
