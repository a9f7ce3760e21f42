import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { isTruthAt } from "../../../../games/reversal/preview.ts";
import { CardArt } from "../../../art/CardArt.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { CardList } from "../CardList.tsx";
import type { TableProps } from "../props.ts";
import { useWords } from "../words.ts";

/** A player's cursed cards. A small screen has room only for pictures, so a tap shows them whole. */
export function Cursed({ view, index, seat }: TableProps & { readonly seat: Seat }): JSX.Element {
  const { text, cards: words } = useWords(view);
  const [isOpen, setOpen] = useState(false);
  const table = at(view.tables, index);
  const { name, cursed } = at(view.players, seat);
  const title = text.table.cursedOf({ name });
  // Each screen's styles say how many names it has space for.
  const counts = cursed.map((_, position) => position + 1).join(" ");
  return (
    <>
      <ul class="rev-cursed" data-at-least={counts} aria-label={text.hand.cursed}>
        {cursed.map((card, position) => (
          <li key={position} class={isTruthAt(table, card) ? "truth" : ""}>
            {isTruthAt(table, card) ? "★" : <Icon name="lock" />}
            <CardArt card={card} />
            <span class="rev-cursed-name">{words.names[card]}</span>
          </li>
        ))}
      </ul>
      <button
        type="button"
        class="rev-cursed-button"
        aria-label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <CardList table={table} cards={cursed} />
        </Sheet>
      )}
    </>
  );
}
