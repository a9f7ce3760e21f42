import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import { legOf } from "../../../../games/reversal/legs.ts";
import { pairAt, partnerAt, sideAt } from "../../../../games/reversal/preview.ts";
import { FINAL } from "../../../../games/reversal/rules.ts";
import type { Side } from "../../../../games/reversal/table.ts";
import type { LegProps, TableProps } from "../props.ts";
import { SideMark } from "../table/SideMark.tsx";
import { Zone } from "../table/Zone.tsx";
import { useWords } from "../words.ts";
import { Bracket } from "./Bracket.tsx";
import { Pair } from "./Pair.tsx";

/** Who sits where, on which side, and over what truth. A player sees their own table alone. */
export function Lots({
  view,
  firstLeg,
  tables,
}: LegProps & { readonly tables: number[] }): JSX.Element {
  const { text, terms } = useWords(view);
  const { you } = view;
  const isFinal = tables.includes(FINAL);
  const first = firstLeg && legOf(firstLeg);
  const occasion = first ? text.legs.second : isFinal ? text.beat.final : text.beat.lots;
  const stakes = first && <p class="rev-stakes">{text.legs.rule(first)}</p>;
  const own = tables.find((index) => you !== null && at(view.tables, index).seats.includes(you));
  if (you === null || own === undefined) {
    return (
      <div class="rev-beat">
        <h1>{occasion}</h1>
        {stakes}
        <div class="rev-draws">
          {tables.map((index) => (
            <Draw key={index} view={view} index={index} named={tables.length > 1} />
          ))}
        </div>
        {isFinal && <Bracket view={view} />}
      </div>
    );
  }
  const table = at(view.tables, own);
  const side = sideAt(table, you);
  const partner = partnerAt(table, you);
  return (
    <div class="rev-beat">
      {first && <p class="eyebrow">{occasion}</p>}
      <h1>{text.beat[side]}</h1>
      <p>
        {partner !== undefined && text.beat.with({ name: terms.name(partner) })} {text.hint[side]}
      </p>
      {stakes}
      <Draw view={view} index={own} named={view.tables.length > 1} />
    </div>
  );
}

function Draw({ view, index, named }: TableProps & { readonly named: boolean }): JSX.Element {
  const { text, terms } = useWords(view);
  const table = at(view.tables, index);
  const camp = (side: Side): JSX.Element => (
    <div class="rev-camp" data-side={side}>
      <SideMark side={side} of="many" />
      <Pair view={view} seats={pairAt(table, side)} />
    </div>
  );
  return (
    <section class="rev-draw panel">
      {named && <p class="eyebrow">{terms.table(index)}</p>}
      <h2>{terms.truth(table.truth)}</h2>
      <Zone truth={table.truth} />
      <div class="rev-camps">
        {camp("support")}
        {camp("oppose")}
      </div>
      <div class="muted">
        {text.beat.seats}
        <ol class="rev-order">
          {table.seats.map((seat) => (
            <li key={seat}>{terms.name(seat)}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}
