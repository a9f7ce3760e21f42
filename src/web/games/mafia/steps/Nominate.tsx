import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { toast } from "../../../ui/Announcer.tsx";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { moveOf, withText } from "../moves.ts";
import { Nominees } from "../parts/Nominees.tsx";
import { knownToken } from "../parts/tokens.tsx";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Speech } from "./Speech.tsx";

export function Nominate({ view, play }: StepProps): JSX.Element {
  const words = useWords(view);
  const text = words.text.nominate;
  const [target, setTarget] = useState<Seat | null>(null);
  const [typed, setTyped] = useState("");
  const move = target === null ? undefined : moveOf(view, "nominate", target);
  // A name that is taken keeps its place, so that no other slides under a finger.
  const players = livingOf(view)
    .filter((seat) => seat !== view.you)
    .map((seat) => ({
      ...knownToken(view, seat, words),
      ...(view.candidates.includes(seat) && { note: text.standing }),
      disabled: !moveOf(view, "nominate", seat),
    }));
  const close = (): void => {
    isWriting.current = false;
    setTarget(null);
    setTyped("");
  };
  // The sheet closes if someone else takes this name or the last place, and the player is told why.
  const isWriting = useRef(false);
  useEffect(() => {
    isWriting.current = move !== undefined;
    return () => {
      if (isWriting.current) toast(text.tooLate);
    };
  }, [move !== undefined]);
  return (
    <>
      <PlayerPicker label={text.pick} players={players} onPick={setTarget} />
      <Nominees view={view} />
      {move && target !== null && (
        <Sheet title={words.who(target)} onClose={close}>
          <Speech
            label={text.reason}
            placeholder={text.example}
            confirm={text.confirm({ name: words.who(target) })}
            typed={typed}
            onType={setTyped}
            onSay={() => {
              void play(withText(move, typed));
              close();
            }}
          />
        </Sheet>
      )}
    </>
  );
}
