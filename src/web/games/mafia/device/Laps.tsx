// The device goes from hand to hand. Every player's turn has the same screens and the same taps.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { Moment } from "../../../art/Moment.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { SecretCard } from "../card/SecretCard.tsx";
import { note } from "../console/journal.ts";
import { NightNames } from "../steps/Night.tsx";
import { isDone } from "../strip/answer.ts";
import { controlsOf } from "../strip/controls.ts";
import { linesOf, remindersOf } from "../strip/lines.ts";
import { Strip } from "../strip/Strip.tsx";
import type { Key } from "../strip/taps.ts";
import { useWords } from "../words.ts";
import { EndTurn, InHand } from "./InHand.tsx";
import { lapId, leavesToChance, tapInLap } from "./lap.ts";
import { type Morning, morningLines, readId } from "./morning.ts";
import { owesATap, ownView, tappingOf } from "./picks.ts";
import type { DeviceProps } from "./props.ts";
import { nightIn, seatIn, useKeeping } from "./seats.ts";

interface TurnProps extends DeviceProps {
  readonly seat: Seat;
}

function usePlaceInLap(seat: Seat, seats: readonly Seat[], what: string): string {
  const { place } = useText(deviceText).lap;
  return `${what} · ${place({ place: seats.indexOf(seat) + 1, all: seats.length })}`;
}

export function DealTurn({ room, view, seat }: TurnProps): JSX.Element {
  const { text } = useWords(view);
  const [hasLooked, setLooked] = useState(false);
  const own = seatIn(room, seat);
  const ready = (
    <Button kind="primary" disabled={!hasLooked} onClick={() => own.play({ seat, type: "ready" })}>
      {text.deal.ready}
    </Button>
  );
  return (
    <InHand
      view={view}
      seat={seat}
      eyebrow={usePlaceInLap(seat, livingOf(view), text.titles.deal)}
      hint={text.firstTime.deal}
      action={ready}
    >
      <SecretCard {...own} large onOpen={() => setLooked(true)} />
    </InHand>
  );
}

export function NightTurn(props: TurnProps): JSX.Element {
  const { room, view, journal, seat } = props;
  const text = useText(deviceText).lap;
  const { text: screens, language } = useWords(view);
  const [{ taps, missed }, setTaps] = useState<{ taps: number; missed?: Key | undefined }>({
    taps: 0,
  });
  const keep = useKeeping(props);
  const night = nightIn(props);
  const own = ownView(night, seat);
  const { first } = tappingOf(night, seat);
  function tap(key: Key): void {
    const tapped = tapInLap(night, seat, key);
    setTaps({ taps: taps + 1, missed: tapped.missed });
    void keep(tapped);
  }
  const eyebrow = usePlaceInLap(seat, livingOf(view), screens.night({ round: view.round }));
  // One whose pick stands from before must tap too, or it would show whose does not.
  const hasChosen = !owesATap(night, seat) || taps >= controlsOf(view).taps;
  const lines = [
    ...(hasChosen || !isDone(own) ? [] : [text.tapAgain]),
    ...(leavesToChance(night, seat) ? [text.tied] : []),
    ...linesOf(language, own, { tapping: { first, missed }, isOneLap: true }),
  ];
  const action = (
    <>
      <Strip lines={lines} reminders={remindersOf(language, own)} cue={`${taps}`} isOpen />
      <EndTurn
        label={text.passOn}
        isReady={hasChosen && isDone(own) && first === undefined}
        taps={taps}
        onEnd={() => note(journal, lapId(view, seat), [0])}
      />
    </>
  );
  return (
    <InHand
      view={view}
      seat={seat}
      time="night"
      eyebrow={eyebrow}
      hint={text.pick({ taps: controlsOf(view).taps })}
      action={action}
    >
      <NightNames view={view} repeats={taps % controlsOf(view).taps !== 0} onTap={tap} />
      <SecretCard view={own} play={seatIn(room, seat).play} />
    </InHand>
  );
}

export function MorningTurn(props: TurnProps & { readonly morning: Morning }): JSX.Element {
  const { room, view, journal, seat, morning } = props;
  const text = useText(deviceText);
  const { language } = useWords(view);
  const own = seatIn(room, seat);
  const action = (
    <>
      <Strip lines={morningLines(language, own.view, morning)} isOpen />
      <EndTurn label={text.lap.passOn} onEnd={() => note(journal, readId(morning, seat), [0])} />
    </>
  );
  return (
    <InHand
      view={view}
      seat={seat}
      time="day"
      eyebrow={usePlaceInLap(seat, morning.seats, text.morning.title)}
      hint={text.morning.read}
      action={action}
    >
      <div class="cue-work">
        <Moment kind="pass-device" class="device-picture" />
      </div>
      <SecretCard {...own} />
    </InHand>
  );
}
