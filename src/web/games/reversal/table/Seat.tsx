import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import { sideAt } from "../../../../games/reversal/preview.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import type { TableProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Cursed } from "./Cursed.tsx";
import { SideMark } from "./SideMark.tsx";

/** One player at a table: their camp, how many cards they hold, and those that are cursed. */
export function Seat({ view, index, place }: TableProps & { readonly place: number }): JSX.Element {
  const { text, terms } = useWords(view);
  const table = at(view.tables, index);
  const seat = at(table.seats, place);
  const { alive, removed, cards, cursed } = at(view.players, seat);
  const side = sideAt(table, seat);
  const isAwaited = table.awaited === seat;
  return (
    <div
      class={`rev-seat ${isAwaited ? "awaited" : ""}`}
      data-side={side}
      style={{ gridArea: `seat${place}` }}
    >
      <PlayerToken
        seat={seat}
        name={seat === view.you ? text.table.you : terms.name(seat)}
        out={!alive}
        lit={isAwaited}
        badge={cards > 0 && cards}
        badgeLabel={cards > 0 ? text.table.cards({ count: cards }) : undefined}
        note={removed ? text.table.removed : <SideMark side={side} of="one" />}
      />
      {cursed.length > 0 && <Cursed view={view} index={index} seat={seat} />}
    </div>
  );
}
