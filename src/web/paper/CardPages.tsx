import { Fragment, type JSX } from "preact";
import { range } from "../../engine/plain.ts";
import { paperText } from "../../text/messages/paper.ts";
import type { PaperCard } from "../games/paper.ts";
import { useText } from "../ui/language.ts";
import { Fitted } from "./Fitted.tsx";

/** A poker card, in millimetres. Three by three of them fit both A4 and Letter. */
const [WIDTH, HEIGHT] = [63, 88];
const IN_A_ROW = 3;

const CUT_MARKS = [0, WIDTH]
  .flatMap((x) => [0, HEIGHT].map((y) => `M${x - 2} ${y}h4M${x} ${y - 2}v4`))
  .join("");

type Page = readonly PaperCard[];

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((at) => items.slice(at * size, (at + 1) * size));
}

export function pagesOf(cards: readonly PaperCard[]): Page[] {
  const all = cards.flatMap((card) => range(card.copies).map(() => card));
  return inGroups(all, IN_A_ROW * IN_A_ROW);
}

interface CardPagesProps {
  readonly pages: readonly Page[];
  /** Each page is followed by its back, for a printer that prints both sides. */
  readonly hasBacks: boolean;
}

export function CardPages({ pages, hasBacks }: CardPagesProps): JSX.Element {
  return (
    <>
      {pages.map((page, at) => {
        const rows = inGroups(page, IN_A_ROW);
        return (
          <Fragment key={at}>
            <div class="paper-page">
              {rows.map((row, line) => (
                <div key={line} class="paper-row">
                  {row.map((card, place) => (
                    <Face key={place} card={card} />
                  ))}
                </div>
              ))}
            </div>
            {hasBacks && <Backs rows={rows.length} />}
          </Fragment>
        );
      })}
    </>
  );
}

/** Nothing but the cut marks comes near an edge, where it would show in a stack. */
function Face({ card }: { readonly card: PaperCard }): JSX.Element {
  const text = useText(paperText);
  const { id, heading, ink, art, name, does, wins } = card;
  return (
    <div class={`paper-card ${name ? "in-hand" : ""}`} data-card={id} style={{ "--ink": ink }}>
      <svg class="paper-cuts" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path d={CUT_MARKS} />
      </svg>
      <Fitted class="paper-card-heading">
        <bdi>{heading}</bdi>
      </Fitted>
      {art}
      <Fitted class="paper-card-words">
        {name && <p class="paper-card-name">{name}</p>}
        {does && <p>{does}</p>}
        {wins && (
          <p>
            <b>{text.wins}</b> {wins}
          </p>
        )}
      </Fitted>
    </div>
  );
}

/** The lattice repeats a whole number of times in a card, so every back is cut the same. */
const MESH = { x: WIDTH / 21, y: HEIGHT / 22 };
/** It runs past the cards, for a printer whose two sides do not line up. */
const BLEED = 2;

function Backs({ rows }: { readonly rows: number }): JSX.Element {
  const width = WIDTH * IN_A_ROW + BLEED * 4;
  const height = HEIGHT * rows + BLEED * 2;
  const lean = (height * MESH.x) / MESH.y;
  const starts = range(Math.ceil((width + lean) / MESH.x) + 1).map((at) => at * MESH.x);
  const lattice = starts.map((x) => `M${x} 0l${-lean} ${height}M${width - x} 0l${lean} ${height}`);
  return (
    <div class="paper-page paper-backs">
      <svg
        width={`${width}mm`}
        height={`${height}mm`}
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden="true"
      >
        <path d={lattice.join("")} />
      </svg>
    </div>
  );
}
