import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { accusableIn } from "../../../../games/mafia/day/preview.ts";
import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { PLAIN_ROLE, rolesIn, SIDES } from "../../../../games/mafia/rules.ts";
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

/** M16, C27: the same buttons for every role, since anyone may lie. */
export function TalkSheet({ view, play, seat, onClose }: TalkProps): JSX.Element {
  const words = useWords(view);
  const { names, who } = words;
  const text = words.text.talk;
  const { talkLeft, accusationsLeft, deck } = view;
  const [target, setTarget] = useState<Seat | null>(null);
  const say = (move: SeatMove): void => {
    void play(move);
    onClose();
  };
  const others = view.players
    .map((_, other) => knownToken(view, other, words))
    .filter((token) => token.seat !== seat && (talkLeft > 0 || !token.out));
  const roles = rolesIn({ ...deck, [PLAIN_ROLE]: 1 });
  const sides = SIDES.filter((side) => roles.some((role) => ROLES[role].side === side));
  const verdicts = target !== null && (
    <>
      {accusationsLeft > 0 && accusableIn(view).includes(target) && (
        <Button kind="primary" onClick={() => say({ seat, type: "accuse", target })}>
          {text.accuse({ name: who(target) })}
        </Button>
      )}
      {talkLeft > 0 &&
        sides.map((side) => (
          <Button key={side} small onClick={() => say({ seat, type: "report", target, side })}>
            {side === "alone"
              ? text.isAlone({ name: who(target) })
              : text.is({ name: who(target), side: names.sides[side] })}
          </Button>
        ))}
    </>
  );
  return (
    <Sheet title={text.title} onClose={onClose} action={verdicts}>
      <p class="muted">
        {text.about} {talkLeft > 0 && text.left({ left: talkLeft })}{" "}
        {accusationsLeft > 0 && text.accusationsLeft({ left: accusationsLeft })}
      </p>
      {talkLeft > 0 && (
        <>
          <h3>{text.claim}</h3>
          <div class="mafia-claims">
            {roles.map((role) => (
              <Button key={role} small onClick={() => say({ seat, type: "claim", role })}>
                <RoleArt theme={view.rules.theme} role={role} />
                {names[role].title}
              </Button>
            ))}
          </div>
        </>
      )}
      <h3>{text.report}</h3>
      <PlayerPicker label={text.report} players={others} picked={target} onPick={setTarget} />
    </Sheet>
  );
}
