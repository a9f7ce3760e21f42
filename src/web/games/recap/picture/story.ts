// What happened: a panel for each night, day or table.
import type { Episode, Exhibit, Recap } from "../model.ts";
import { face, heading, panel, square } from "./shapes.ts";
import type { Block, Cell, Studio } from "./studio.ts";
import { grid, INNER, indented, space, stack } from "./studio.ts";
import { words } from "./words.ts";

/** From the most spacious to the one that has space only for what is vital. */
export const DENSITIES = [
  { columns: 1, picture: 88, padding: 18, size: 36, details: 26, faces: 3, isBrief: false },
  { columns: 2, picture: 56, padding: 14, size: 29, details: 23, faces: 0, isBrief: false },
  { columns: 2, picture: 56, padding: 10, size: 26, details: 20, faces: 0, isBrief: true },
] as const;

export type Density = (typeof DENSITIES)[number];

const NIGHT = "#1c2042";
const DAY = "#31231f";
const FACE = 88;
const GAP = 12;

export function story(studio: Studio, recap: Recap, density: Density): Block | null {
  const { episodes, headings, lastWord } = recap;
  if (episodes.length === 0) return null;
  const colour = studio.token("muted");
  const layout = { width: INNER, columns: density.columns, gap: GAP };
  return stack([
    heading(studio, headings.story, colour),
    grid(spellsOf(episodes), layout, (spell, width) =>
      column(spell.map((episode) => cellOf(studio, episode, width, density))),
    ),
    lastWord && space(24),
    lastWord && words(studio, lastWord, { width: INNER, size: 28, colour, isCentred: true }),
  ]);
}

/** An election shares its day's place, so that nights keep to one column and days to the other. */
function spellsOf(episodes: readonly Episode[]): Episode[][] {
  const spells: Episode[][] = [];
  for (const episode of episodes) {
    const spell = spells.at(-1);
    if (spell?.[0]?.kind === episode.kind) spell.push(episode);
    else spells.push([episode]);
  }
  return spells;
}

/** The cells share whatever height their row has to spare. */
function column(cells: readonly Cell[]): Cell {
  const least = cells.reduce((sum, { height }) => sum + height + GAP, -GAP);
  return {
    height: least,
    draw(x, y, height) {
      let top = y;
      for (const cell of cells) {
        const tall = cell.height + (height - least) / cells.length;
        cell.draw(x, top, tall);
        top += tall + GAP;
      }
    },
  };
}

function cellOf(studio: Studio, episode: Episode, width: number, density: Density): Cell {
  const { pen, token } = studio;
  const { picture, padding, size, details } = density;
  const gone = episode.gone.slice(0, density.faces);
  const told = episode.details.filter(({ isVital }) => isVital || !density.isBrief);
  const isNight = episode.kind === "night";
  const left = picture + 2 * padding;
  const textWidth = width - left - padding - gone.length * (FACE + 12);
  const head = stack([
    words(studio, episode.title, {
      width: textWidth,
      size: Math.round(size * 0.68),
      colour: token(isNight ? "moon" : "gold"),
      face: "bold",
    }),
    words(studio, episode.outcome, {
      width: textWidth,
      size,
      colour: token("parchment"),
      face: "display",
    }),
  ]);
  // A narrow panel cannot spare the strip below its picture.
  const indent = density.columns > 1 ? padding + 2 : left;
  const small = { width: textWidth + left - indent, size: details, colour: token("muted") };
  const lines = told.map(({ sentence }) => words(studio, sentence, small));
  const hasOwnRow = indent < left || told.length === 0;
  const body = stack([
    indented(left, { ...head, height: Math.max(head.height, hasOwnRow ? picture + 4 : 0) }),
    told.length > 0 && space(6),
    indented(indent, stack(lines, 5)),
    episode.exhibits.length > 0 && space(padding),
    indented(padding, exhibits(studio, episode.exhibits, width - 2 * padding)),
  ]);
  return {
    height: body.height + 2 * padding - 4,
    draw(x, y, height) {
      panel(pen, [x, y, width, height], isNight ? NIGHT : DAY, token("line"));
      square(studio, episode.picture, x + padding, y + padding - 2, picture);
      body.draw(x, y + padding - 4);
      for (const [index, person] of gone.entries()) {
        const right = x + width - padding - (gone.length - index) * (FACE + 12) + 10;
        face(studio, person, right, y + padding - 2, FACE);
      }
    },
  };
}

/** Cards side by side. A missing one is dark, and each says below what became of it. */
function exhibits(studio: Studio, cards: readonly Exhibit[], width: number): Block {
  const { pen, token } = studio;
  const art = 130;
  return grid(
    cards,
    { width, columns: 4, gap: 14 },
    ({ name, isMissing, fate, ...card }, space) => {
      const centred = { width: space - 20, isCentred: true };
      const title = words(studio, name, {
        ...centred,
        size: 27,
        shrinks: { size: 22, lines: 1 },
        colour: token("ground"),
        face: "display",
      });
      const colour = token(isMissing ? "parchment" : "gold");
      const caption = words(studio, fate, { ...centred, size: 23, colour });
      const tall = art + 84;
      return {
        height: tall + 8 + caption.height,
        draw(x, y) {
          const box = [x, y, space, tall] as const;
          panel(pen, box, token("parchment"), token("gold"));
          square(studio, card.art, x + (space - art) / 2, y + 12, art);
          title.draw(x + 10, y + art + 44 - title.height / 2);
          if (isMissing) panel(pen, box, `${token("ground")}66`, token("ground"));
          caption.draw(x + 10, y + tall + 8);
        },
      };
    },
  );
}
