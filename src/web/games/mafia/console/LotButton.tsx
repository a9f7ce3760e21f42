import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diceFrom, newSeed } from "../../../../engine/dice.ts";
import type { Seat } from "../../../../engine/game.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Exhibit } from "./Exhibit.tsx";
import type { Lot } from "./script/cue.ts";

interface LotProps extends ViewProps {
  readonly lot: Lot;
  readonly seats: readonly Seat[];
  readonly onDrawn: (seat: Seat) => void;
}

/** Leaves a choice to chance, once it has asked among whom. It then says who was drawn. */
export function LotButton(props: LotProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {props.lot.label}
      </Button>
      {isOpen && <LotSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function LotSheet(props: LotProps & { readonly onClose: () => void }): JSX.Element {
  const { view, lot, seats, onDrawn, onClose } = props;
  const { lot: text, next } = useText(mafiaConsoleText);
  const { who } = useWords(view);
  const [among, setAmong] = useState(lot.among);
  const [drawn, setDrawn] = useState<Seat | null>(null);
  if (drawn !== null) {
    // However it is closed, the draw stands.
    const accept = (): void => onDrawn(drawn);
    const action = (
      <Button kind="primary" onClick={accept}>
        {next}
      </Button>
    );
    return (
      <Sheet key="drawn" title={text.drawn({ name: who(drawn) })} action={action} onClose={accept}>
        <Exhibit view={view} exhibit={{ type: "players", seats: [drawn] }} />
      </Sheet>
    );
  }
  const toggle = (seat: Seat): void =>
    setAmong(among.includes(seat) ? among.filter((it) => it !== seat) : [...among, seat]);
  const draw = (): void => setDrawn(diceFrom(newSeed())("lot").pick(among));
  const action = (
    <Button kind="primary" disabled={among.length < 2} onClick={draw}>
      {text.draw({ count: among.length })}
    </Button>
  );
  const players = seats.map((seat) => ({ seat, name: who(seat) }));
  return (
    <Sheet key="among" title={text.ask} action={action} onClose={onClose}>
      <p class="muted">{text.among}</p>
      <PlayerPicker label={text.among} players={players} picked={among} onPick={toggle} />
    </Sheet>
  );
}
