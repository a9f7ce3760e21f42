// The turns in which one player names another: a last shot, a bequest, and who speaks first.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { Moment } from "../../../art/Moment.tsx";
import { toast } from "../../../ui/Announcer.tsx";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm } from "../../../ui/Sheet.tsx";
import { moveOf, withText } from "../moves.ts";
import { knownToken } from "../parts/tokens.tsx";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";

interface ShotProps extends StepProps {
  /** Last words that have been typed so far, which a shot would otherwise lose. */
  readonly typed: string;
}

/**
 * C13: everyone who could be a shooter gets the same names and the same question, so a neighbour
 * learns nothing from a player who only ends their turn.
 */
export function Shot({ view, play, typed }: ShotProps): JSX.Element {
  const words = useWords(view);
  const text = words.text.last;
  const [target, setTarget] = useState<Seat | null>(null);
  const shoot = (seat: Seat): void => {
    const move = moveOf(view, "shoot", seat);
    if (move) void play(withText(move, typed));
    else toast(text.cannot);
  };
  const players = livingOf(view).map((seat) => knownToken(view, seat, words));
  return (
    <>
      <p class="mafia-aside">{text.pick}</p>
      <PlayerPicker label={text.pick} players={players} onPick={setTarget} />
      {target !== null && (
        <Confirm
          danger
          title={words.who(target)}
          confirm={text.shoot({ name: words.who(target) })}
          onConfirm={() => shoot(target)}
          onClose={() => setTarget(null)}
        >
          <Moment kind="shot" class="mafia-medallion" />
          <p class="centred">{text.warning}</p>
        </Confirm>
      )}
    </>
  );
}

/** C14 */
export function Bequest({ view, play }: StepProps): JSX.Element {
  const words = useWords(view);
  const text = words.text.bequeath;
  const [heir, setHeir] = useState<Seat | null>(null);
  const move = heir === null ? undefined : moveOf(view, "bequeath", heir);
  const players = livingOf(view).map((seat) => ({
    ...knownToken(view, seat, words),
    disabled: !moveOf(view, "bequeath", seat),
  }));
  return (
    <>
      <PlayerPicker label={text.yours} players={players} onPick={setHeir} />
      {move && heir !== null && (
        <Confirm
          title={words.who(heir)}
          confirm={text.confirm({ name: words.who(heir) })}
          onConfirm={() => void play(move)}
          onClose={() => setHeir(null)}
        >
          <Moment kind="election" class="mafia-medallion" />
        </Confirm>
      )}
    </>
  );
}

/** C17: the captain picks one of their two neighbours. */
export function FirstSpeaker({ view, play }: StepProps): JSX.Element {
  const words = useWords(view);
  const neighbours = livingOf(view).filter((seat) => moveOf(view, "open", seat));
  const open = (seat: Seat): void => {
    const move = moveOf(view, "open", seat);
    if (move) void play(move);
  };
  return (
    <PlayerPicker
      label={words.text.speech.open}
      players={neighbours.map((seat) => knownToken(view, seat, words))}
      onPick={open}
    />
  );
}
