// The device goes from hand to hand. Every player's turn has the same screens and the same taps.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import type { LocalRoom } from "../../../session/device/local-room.ts";
import { attempt } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { Cover } from "../../Cover.tsx";
import { SecretCard } from "../card/SecretCard.tsx";
import { note } from "../console/journal.ts";
import { livingOf } from "../facts.ts";
import { type Play, pickOf } from "../moves.ts";
import { NightPicker } from "../steps/Night.tsx";
import { useWords } from "../words.ts";
import { isHeldBack, lapId, pickId } from "./night.ts";
import type { DeviceProps } from "./props.ts";

/** A seat's own view, and its way to move. Mafia on one device has no bots. */
export function seatIn(room: LocalRoom, seat: Seat): { view: MafiaView; play: Play } {
  const connection = room.seat(seat);
  if (connection?.view?.game !== "mafia") throw new Error(`Seat ${seat} has no player`);
  return { view: connection.view, play: (move) => attempt(() => connection.play(move)) };
}

export function DealLap(props: DeviceProps): JSX.Element {
  const seat = props.view.players.findIndex(({ alive, ready }) => alive && !ready);
  return <Dealt key={seat} {...props} seat={seat} />;
}

interface TurnProps extends DeviceProps {
  readonly seat: Seat;
}

function usePlaceInLap({ view, seat }: TurnProps, what: string): string {
  const living = livingOf(view);
  return `${what} · ${useText(deviceText).lap.place({ place: living.indexOf(seat) + 1, all: living.length })}`;
}

function Dealt(props: TurnProps): JSX.Element {
  const { room, view, seat } = props;
  const { text, who } = useWords(view);
  const [isTaken, setTaken] = useState(false);
  const [hasLooked, setLooked] = useState(false);
  const frame = { eyebrow: usePlaceInLap(props, text.titles.deal), theme: view.rules.theme };
  if (!isTaken)
    return <Cover {...frame} seat={seat} name={who(seat)} onTake={() => setTaken(true)} />;
  const own = seatIn(room, seat);
  const ready = (
    <Button kind="primary" disabled={!hasLooked} onClick={() => own.play({ seat, type: "ready" })}>
      {text.deal.ready}
    </Button>
  );
  return (
    <Screen
      {...frame}
      class="mafia"
      title={<bdi>{who(seat)}</bdi>}
      hint={text.firstTime.deal}
      action={ready}
    >
      <SecretCard {...own} large onOpen={() => setLooked(true)} />
    </Screen>
  );
}

export function NightLap(props: TurnProps & { readonly secrets: MafiaView }): JSX.Element {
  const { room, view, journal, seat, secrets } = props;
  const text = useText(deviceText).lap;
  const { text: screens, who } = useWords(view);
  const [isTaken, setTaken] = useState(false);
  const [isChanging, setChanging] = useState(false);
  const [missed, setMissed] = useState<Seat | undefined>(undefined);
  const [hasLooked, setLooked] = useState(false);
  const eyebrow = usePlaceInLap(props, screens.night({ round: view.round }));
  const frame = { eyebrow, time: "night", theme: view.rules.theme } as const;
  if (!isTaken)
    return <Cover {...frame} seat={seat} name={who(seat)} onTake={() => setTaken(true)} />;

  const { view: told, play } = seatIn(room, seat);
  const me = at(told.players, seat);
  const pick = journal.notes[pickId(view, seat)]?.[0] ?? me.pick;
  const own = { ...told, players: told.players.with(seat, { ...me, pick }) };
  async function tap(target: Seat): Promise<void> {
    const move = pickOf(own, target);
    setMissed(move ? undefined : target);
    if (move && isHeldBack(secrets, seat)) note(journal, pickId(view, seat), [target]);
    else if (move) await play(move);
    setChanging(false);
  }
  const name = <bdi>{who(seat)}</bdi>;
  // Only the card tells of a forbidden tap: which names are forbidden would give a role away.
  if ((pick === undefined && missed === undefined) || isChanging) {
    const card = <SecretCard view={own} play={play} isOneLap />;
    return (
      <Screen key="pick" {...frame} class="mafia" title={name} hint={text.pick} action={card}>
        <NightPicker view={own} onPick={tap} />
      </Screen>
    );
  }
  // Everyone must look, or the one who does would be known for the detective.
  const action = (
    <div class="cue-buttons">
      <Button
        kind="primary"
        disabled={!hasLooked || pick === undefined}
        onClick={() => note(journal, lapId(view, seat), [0])}
      >
        {text.passOn}
      </Button>
      <Button small onClick={() => setChanging(true)}>
        {text.change}
      </Button>
    </div>
  );
  return (
    <Screen key="check" {...frame} class="mafia" title={name} hint={text.check} action={action}>
      <SecretCard
        view={own}
        play={play}
        missed={missed}
        large
        isOneLap
        onOpen={() => setLooked(true)}
      />
    </Screen>
  );
}
