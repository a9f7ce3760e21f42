import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableView } from "../../../../games/reversal/types.ts";
import { reversalText } from "../../../../text/messages/reversal.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { CardList } from "../CardList.tsx";

/** Opens the whole discard, which is public (R4), the newest card first. */
export function DiscardButton({ table }: { readonly table: TableView }): JSX.Element {
  const text = useText(reversalText).screens.table;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small kind="quiet" onClick={() => setOpen(true)}>
        {text.discardTitle}
      </Button>
      {isOpen && (
        <Sheet title={text.discardTitle} onClose={() => setOpen(false)}>
          {table.discard.length === 0 && <p>{text.emptyDiscard}</p>}
          <CardList table={table} cards={table.discard.toReversed()} />
        </Sheet>
      )}
    </>
  );
}
