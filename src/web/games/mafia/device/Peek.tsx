import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { dayPowersOf } from "../../../../games/mafia/day/powers.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../../games/mafia/reading.ts";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { hush, toast } from "../../../ui/Announcer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useBack } from "../../../ui/back.ts";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { SecretCard } from "../card/SecretCard.tsx";
import { buttons, type Script } from "../console/script/cue.ts";
import type { Prompter } from "../console/script/prompter.ts";
import type { Play } from "../moves.ts";
import { PowersSheet } from "../parts/PowersSheet.tsx";
import { knownToken } from "../parts/tokens.tsx";
import { linesOf, remindersOf } from "../strip/lines.ts";
import { Strip } from "../strip/Strip.tsx";
import { useWords } from "../words.ts";
import { InHand } from "./InHand.tsx";
import type { DeviceProps } from "./props.ts";
import { seatIn } from "./seats.ts";

interface PeekProps extends DeviceProps {
  readonly onClose: () => void;
}

/**
 * By day: who is left, and the way to one's own secrets and powers. No power is offered on the open
 * screen, where a refusal would tell the table what somebody is not.
 */
export function Peek(props: PeekProps): JSX.Element {
  const { view, onClose } = props;
  const text = useText(deviceText).peek;
  const words = useWords(view);
  const [seat, setSeat] = useState<Seat | null>(null);
  useBack(onClose);
  if (seat !== null) return <OwnSecrets {...props} seat={seat} />;
  const players = view.players.map((_, each) => knownToken(view, each, words));
  return (
    <Screen
      class="mafia"
      time="day"
      theme={view.rules.theme}
      title={words.text.players.title}
      hint={text.hint}
      action={<Button onClick={onClose}>{text.done}</Button>}
    >
      <PlayerPicker label={text.hint} players={players} onPick={setSeat} />
    </Screen>
  );
}

function OwnSecrets(props: PeekProps & { readonly seat: Seat }): JSX.Element {
  const { room, view, seat, onClose } = props;
  const text = useText(deviceText).peek;
  const { language, who, text: screens } = useWords(view);
  const [hasSheet, setSheet] = useState(false);
  const { view: own, play: send } = seatIn(room, seat);
  const [isTaken, setTaken] = useState(false);
  const play: Play = (move) => send(move).finally(onClose);
  // What they were told, such as that a power is not theirs, must not stay up for the table.
  useLayoutEffect(() => hush, []);
  // The device cannot tell whose hands it is in, so it tells the table whose secrets they held.
  function close(): void {
    toast(text.opened({ name: who(seat) }), "notice");
    onClose();
  }
  useBack(isTaken ? close : null);
  const isAlive = view.players[seat]?.alive === true;
  const action = (
    <>
      {(isAlive || view.speaker === seat) && (
        <Strip lines={linesOf(language, own)} reminders={remindersOf(language, own)} isOpen />
      )}
      <div class="cue-buttons">
        {isAlive && dayPowersOf(view).length > 0 && (
          <Button onClick={() => setSheet(true)}>{screens.powers.open}</Button>
        )}
        <Button onClick={close}>{text.done}</Button>
      </div>
    </>
  );
  return (
    <InHand
      view={view}
      seat={seat}
      time="day"
      action={action}
      onTake={() => setTaken(true)}
      onCancel={isTaken ? close : onClose}
    >
      <SecretCard view={own} play={play} large />
      {hasSheet && <PowersSheet view={own} play={play} onClose={() => setSheet(false)} />}
    </InHand>
  );
}

/** A card that was shown in private hands has still to be shown to the table. */
export function* showingScript({ language, text }: Prompter, view: MafiaView): Script {
  for (const event of eventsOf(since(view, "day-began"), "showed")) {
    yield {
      id: `device/showed/${event.seat}`,
      time: "day",
      title: sentenceOf(language, view, event),
      show: { type: "role", role: event.role },
      ask: buttons(text.next),
    };
  }
}
