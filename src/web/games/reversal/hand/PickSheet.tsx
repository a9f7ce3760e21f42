import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { isTruthAt } from "../../../../games/reversal/preview.ts";
import type { TableView } from "../../../../games/reversal/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { PlayProps } from "../props.ts";
import { useWords } from "../words.ts";
import { CardPicker } from "./CardPicker.tsx";
import type { Draft } from "./useDraft.ts";

interface PickSheetProps extends PlayProps {
  readonly table: TableView;
  readonly target: Seat;
  readonly draft: Draft;
  readonly onClose: () => void;
}

/** The target's cards, for a curse that is chosen. */
export function PickSheet(props: PickSheetProps): JSX.Element {
  const { view, play, table, target, draft, onClose } = props;
  const { text, terms } = useWords(view);
  const { picked } = draft;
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
      <p>{text.play.pickFrom({ name: terms.name(target) })}</p>
      <CardPicker
        label={text.status.yourPick}
        cards={cards}
        picked={picked}
        onPick={(card) => draft.change({ picked: card })}
      />
    </Sheet>
  );
}
