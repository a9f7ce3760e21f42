// The parts of a turn with the device in one player's hands. They are the same for every role.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { SceneTime } from "../../../art/Scene.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useBack } from "../../../ui/back.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useAfter } from "../../../ui/useAfter.ts";
import { Cover } from "../../Cover.tsx";
import { usePutDown } from "../../usePutDown.ts";
import { useWords } from "../words.ts";
import "./InHand.css";

interface InHandProps {
  /** The public view. */
  readonly view: MafiaView;
  readonly seat: Seat;
  readonly time?: SceneTime;
  readonly eyebrow?: string;
  /** What the cover says, in place of asking the others to look away. */
  readonly coverHint?: string;
  readonly hint?: string;
  readonly action: ComponentChildren;
  readonly onTake?: () => void;
  readonly onCancel?: () => void;
  readonly children: ComponentChildren;
}

/**
 * A cover, and under it one player's screen. Key it by the seat. A reload, a lock or Back brings
 * the cover back.
 */
export function InHand(props: InHandProps): JSX.Element {
  const { view, seat, time, eyebrow, coverHint, hint, action, onCancel, children } = props;
  const name = useWords(view).who(seat);
  const [isTaken, setTaken] = useState(false);
  usePutDown(isTaken, () => setTaken(false));
  // A turn that can be cancelled is left by Back altogether.
  useBack(isTaken ? onCancel : null);
  const frame = { eyebrow, time, theme: view.rules.theme };
  function take(): void {
    setTaken(true);
    props.onTake?.();
  }
  if (!isTaken) {
    return (
      <Cover
        {...frame}
        {...(onCancel && { onCancel })}
        seat={seat}
        name={name}
        hint={coverHint}
        onTake={take}
      />
    );
  }
  return (
    <Screen
      {...frame}
      class="mafia device-turn"
      title={<bdi>{name}</bdi>}
      hint={hint}
      action={action}
    >
      {children}
    </Screen>
  );
}

/** Long enough to read an answer, so that a player who got none is no quicker than one who did. */
const READING_MS = 2500;

interface EndTurnProps {
  readonly label: string;
  readonly isReady?: boolean;
  /** Each tap starts the wait again. */
  readonly taps?: number;
  readonly onEnd: () => void;
}

export function EndTurn({ label, isReady = true, taps = 0, onEnd }: EndTurnProps): JSX.Element {
  const hasRead = useAfter(READING_MS, taps);
  return (
    <Button kind="primary" disabled={!isReady || !hasRead} onClick={onEnd}>
      {label}
    </Button>
  );
}
