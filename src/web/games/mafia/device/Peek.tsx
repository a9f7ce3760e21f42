import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { Cover } from "../../Cover.tsx";
import { SecretCard } from "../card/SecretCard.tsx";
import { knownToken } from "../parts/tokens.tsx";
import { useWords } from "../words.ts";
import { seatIn } from "./Laps.tsx";
import type { DeviceProps } from "./props.ts";

/** By day: who is left, and a second look at one's own card, from which a badge can be shown. */
export function Peek({
  room,
  view,
  onClose,
}: DeviceProps & { readonly onClose: () => void }): JSX.Element {
  const text = useText(deviceText).peek;
  const words = useWords(view);
  const [seat, setSeat] = useState<Seat | null>(null);
  const [isTaken, setTaken] = useState(false);
  const frame = { time: "day", theme: view.rules.theme } as const;
  const done = <Button onClick={onClose}>{text.done}</Button>;
  if (seat === null) {
    const players = view.players.map((_, each) => knownToken(view, each, words));
    return (
      <Screen
        {...frame}
        class="mafia"
        title={words.text.players.title}
        hint={text.hint}
        action={done}
      >
        <PlayerPicker label={text.hint} players={players} onPick={setSeat} />
      </Screen>
    );
  }
  const name = words.who(seat);
  if (!isTaken)
    return (
      <Cover {...frame} seat={seat} name={name} onTake={() => setTaken(true)} onCancel={onClose} />
    );
  const own = seatIn(room, seat);
  return (
    <Screen key="card" {...frame} class="mafia" title={<bdi>{name}</bdi>} action={done}>
      <SecretCard view={own.view} play={(move) => own.play(move).finally(onClose)} large />
    </Screen>
  );
}
