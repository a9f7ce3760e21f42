import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import { CardArt } from "../../../art/CardArt.tsx";
import { CardBack } from "../../../art/CardBack.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { TableProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Seat } from "./Seat.tsx";
import "./Table.css";
import { Zone } from "./Zone.tsx";

/** All that is public at one table. The seats run clockwise from the top left. */
export function TableTop({ view, index }: TableProps): JSX.Element {
  const { table: text } = useWords(view).text;
  const table = at(view.tables, index);
  const isClockwise = table.direction === 1;
  const top = table.discard.at(-1);
  return (
    <div class="rev-table">
      <Zone truth={table.truth} zone={table.zone} />
      {table.seats.map((seat, place) => (
        <Seat key={seat} view={view} index={index} place={place} />
      ))}
      <span class="rev-arrow over">
        <Icon name={isClockwise ? "later" : "earlier"} />
      </span>
      <span class="rev-arrow under">
        <Icon name={isClockwise ? "earlier" : "later"} />
      </span>
      <ul class="rev-piles">
        <li>
          <span class="rev-pile">
            <CardBack />
          </span>
          {table.drawing ? text.drawPile({ count: table.drawPile }) : text.stopped}
        </li>
        <li key={table.direction} class="rev-direction">
          {isClockwise ? text.clockwise : text.anticlockwise}
        </li>
        <li>
          {text.discard({ count: table.discard.length })}
          <span key={table.discard.length} class="rev-pile">
            {top && <CardArt card={top} class="rev-top" />}
          </span>
        </li>
      </ul>
    </div>
  );
}
