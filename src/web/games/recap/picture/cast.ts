// Who was who: the winners as large as their number allows, and then everyone else.
import type { Person, Recap } from "../model.ts";
import { face, heading, panel } from "./shapes.ts";
import { type Block, type Cell, grid, INNER, type Studio, stack, TINTS } from "./studio.ts";
import { words } from "./words.ts";

const GAP = 14;
const PADDING = 12;
const MOST_IN_A_ROW = 5;
/** Winners who would fill more rows than this get tiles, like everyone else. */
const MOST_ROWS = 2;
/** A table larger than this gets smaller tiles. */
const MOST_UNCROWDED = 20;
const LIT = "#2e2222";

export function winners(studio: Studio, { people, headings }: Recap): Block | null {
  const won = people.filter(({ hasWon }) => hasWon);
  if (won.length === 0) return null;
  const title = heading(studio, headings.winners, studio.token("gold"));
  const rows = Math.ceil(won.length / (hasLongName(studio, won) ? 3 : MOST_IN_A_ROW));
  if (rows > MOST_ROWS) return stack([title, tiles(studio, won, people.length)]);
  const columns = Math.max(3, Math.ceil(won.length / rows));
  const layout = { width: INNER, columns, gap: GAP, isCentred: true };
  const size = rows > 1 ? 150 : 220;
  return stack([title, grid(won, layout, (person, width) => card(studio, person, width, size))]);
}

export function others(studio: Studio, { people, headings }: Recap): Block | null {
  const lost = people.filter(({ hasWon }) => !hasWon);
  if (lost.length === 0) return null;
  const title = heading(studio, headings.others, studio.token("muted"));
  return stack([title, tiles(studio, lost, people.length)]);
}

/** Whether a name would be cramped in a narrow column. */
function hasLongName(studio: Studio, people: readonly Person[]): boolean {
  const style = { width: INNER, size: 31, colour: "", face: "display" } as const;
  return people.some(({ name }) => words(studio, name, style).width > 280);
}

function card(studio: Studio, person: Person, width: number, most: number): Cell {
  const size = Math.min(person.portrait ? most : 132, width - 2 * PADDING - 8);
  const label = labelOf(studio, person, width - 2 * PADDING, width > 220 ? 36 : 31, true);
  return {
    height: size + label.height + 3 * PADDING + 4,
    draw(x, y, height) {
      panel(studio.pen, [x, y, width, height], LIT, studio.token("gold"));
      face(studio, person, x + (width - size) / 2, y + PADDING + 4, size);
      label.draw(x + PADDING, y + size + 2 * PADDING);
    },
  };
}

function tiles(studio: Studio, people: readonly Person[], players: number): Block {
  const { pen, token } = studio;
  const isSpacious = players <= MOST_UNCROWDED;
  // Players with no portraits are in pairs, which a row of three would part.
  const isPaired = people.length === 4 || people.every(({ portrait }) => !portrait);
  const wide = (people.length > 2 && isPaired) || hasLongName(studio, people) ? 2 : 3;
  const columns = isSpacious ? wide : 4;
  const size = isSpacious ? 96 : 64;
  const layout = { width: INNER, columns, gap: isSpacious ? GAP : 10, isCentred: true };
  return grid(people, layout, (person, width) => {
    const left = size + 2 * PADDING + 2;
    const label = labelOf(studio, person, width - left - 8, isSpacious ? 31 : 25, false);
    return {
      height: Math.max(size + 2 * PADDING, label.height + PADDING),
      draw(x, y, height) {
        const [fill, edge] = person.hasWon
          ? [LIT, token("gold")]
          : [token("raised"), token("line")];
        panel(pen, [x, y, width, height], fill, edge);
        face(studio, person, x + PADDING, y + (height - size) / 2, size);
        label.draw(x + left, y + (height - label.height) / 2);
      },
    };
  });
}

function labelOf(
  studio: Studio,
  { name, role, tint, notes, out }: Person,
  width: number,
  size: number,
  isCentred: boolean,
): Block {
  const { token } = studio;
  const line = (text: string, scale: number, colour: string, face?: "bold" | "display"): Block =>
    words(studio, text, {
      width,
      isCentred,
      colour,
      face,
      size: Math.round(size * scale),
      shrinks: { size: Math.max(17, Math.round(size * scale * 0.72)), lines: 1 },
    });
  return stack([
    line(name, 1, token("parchment"), "display"),
    line(role, 0.8, TINTS[tint], "bold"),
    ...[...notes, ...(out ? [out] : [])].map((note) => line(note, 0.7, token("muted"))),
  ]);
}
