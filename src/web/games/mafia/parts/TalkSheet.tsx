import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { Button } from "../../../ui/Button.tsx";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { knownToken } from "./tokens.tsx";

interface TalkProps extends StepProps {
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** M16: the same buttons for every role, since anyone may lie. */
export function TalkSheet({ view, play, seat, onClose }: TalkProps): JSX.Element {
  const words = useWords(view);
  const { text, names, who } = words;
  const [target, setTarget] = useState<Seat | null>(null);
  const say = (move: SeatMove): void => {
    void play(move);
    onClose();
  };
  const others = view.players
    .map((_, other) => knownToken(view, other, words))
    .filter((token) => token.seat !== seat);
  const verdicts =
    target !== null &&
    (["mafia", "town"] as const).map((side) => (
      <Button key={side} onClick={() => say({ seat, type: "report", target, side })}>
        {text.talk.is({ name: who(target), side: names.sides[side] })}
      </Button>
    ));
  return (
    <Sheet title={text.talk.title} onClose={onClose} action={verdicts}>
      <p class="muted">{text.talk.about({ left: view.talkLeft })}</p>
      <h3>{text.talk.claim}</h3>
      <div class="mafia-claims">
        {rolesIn(view.deck).map((role) => (
          <Button key={role} small onClick={() => say({ seat, type: "claim", role })}>
            <RoleArt theme={view.rules.theme} role={role} />
            {names[role].title}
          </Button>
        ))}
      </div>
      <h3>{text.talk.report}</h3>
      <PlayerPicker label={text.talk.report} players={others} picked={target} onPick={setTarget} />
    </Sheet>
  );
}
