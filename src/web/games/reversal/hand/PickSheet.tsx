import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import type { Card } from "../../../../games/reversal/cards.ts";
import type { TableView } from "../../../../games/reversal/types.ts";
import { Button } from "../../../look/Button.tsx";
import { Sheet } from "../../../look/Sheet.tsx";
import { isTruthAt } from "../facts.ts";
import type { PlayProps } from "../props.ts";
import { useWords } from "../words.ts";
import { CardPicker } from "./CardPicker.tsx";

interface PickSheetProps extends PlayProps {
  readonly table: TableView;
  readonly target: Seat;
  readonly onClose: () => void;
}

/** The target's cards, for a curse that is chosen. */
export function PickSheet({ view, play, table, target, onClose }: PickSheetProps): JSX.Element {
  const { text, terms } = useWords(view);
  const [picked, setPicked] = useState<Card | null>(null);
  const picks = view.moves.filter((move) => move.type === "pick");
  const pick = picks.find(({ card }) => card === picked);
  const send = (): void => {
    onClose();
    if (pick) void play(pick);
  };
  const action = (
    <Button kind="primary" disabled={!pick} onClick={send}>
      {text.play.pickConfirm}
    </Button>
  );
  const cards = picks.map(({ card }) => ({ card, truth: isTruthAt(table, card) }));
  return (
    <Sheet class="rev-sheet" title={text.status.yourPick} onClose={onClose} action={action}>
      <p>{text.play.pickFrom(terms.name(target))}</p>
      <CardPicker label={text.status.yourPick} cards={cards} picked={picked} onPick={setPicked} />
    </Sheet>
  );
}
