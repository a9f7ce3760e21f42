import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm, Sheet } from "../../../ui/Sheet.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { CardKey } from "./CardKey.tsx";

interface CardPlayersProps extends ViewProps {
  readonly seats: readonly Seat[];
  readonly onTakeOut: (seat: Seat) => void;
  readonly onClose: () => void;
}

/** The players, before their real cards are known. The view's roles are guesses, so none is shown. */
export function CardPlayersSheet(props: CardPlayersProps): JSX.Element {
  const { view, seats, onTakeOut, onClose } = props;
  const { players: text, cards } = useText(mafiaConsoleText);
  const { who } = useWords(view);
  const [asked, ask] = useState<Seat | null>(null);
  const players = seats.map((seat) => ({ seat, name: who(seat) }));
  function takeOut(seat: Seat): void {
    onTakeOut(seat);
    onClose();
  }
  return (
    <Sheet title={text.title} class="mafia cue-sheet" onClose={onClose}>
      <p class="muted">{cards.tapToTakeOut}</p>
      <PlayerPicker label={text.title} players={players} onPick={ask} />
      <h3 class="eyebrow">{cards.meaning}</h3>
      <CardKey view={view} />
      {asked !== null && (
        <Confirm
          title={text.removeAsk({ name: who(asked) })}
          confirm={text.remove}
          danger
          onConfirm={() => takeOut(asked)}
          onClose={() => ask(null)}
        >
          <p>{cards.lookAtTheirs}</p>
        </Confirm>
      )}
    </Sheet>
  );
}
