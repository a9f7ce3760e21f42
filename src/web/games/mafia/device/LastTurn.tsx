// C13. Whoever might have a shot gets the device and the same taps, so a turn proves nothing.

import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { useText } from "../../../ui/language.ts";
import { note } from "../console/journal.ts";
import { buttons, type Script } from "../console/script/cue.ts";
import { linesFor } from "../console/script/news.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { moveOf } from "../moves.ts";
import { NightNames } from "../steps/Night.tsx";
import { Strip } from "../strip/Strip.tsx";
import { useWords } from "../words.ts";
import { EndTurn, InHand } from "./InHand.tsx";
import type { DeviceProps } from "./props.ts";
import { seatIn } from "./seats.ts";

/** The dead speaker, if for all that the table knows they may shoot. */
export function mayBeShooting({ speaker, couldShoot }: MafiaView): Seat | undefined {
  return couldShoot ? speaker : undefined;
}

/** Last words come first, since a shot ends the turn. */
export function* lastWordsScript(prompter: Prompter, view: MafiaView, seat: Seat): Script {
  if (!view.lastWords) return;
  const { text, who } = prompter;
  yield {
    id: `device/last/${seat}`,
    time: "day",
    title: text.turn.words({ name: who(seat) }),
    ...linesFor(prompter, view),
    show: { type: "players", seats: [seat] },
    ask: buttons(text.next),
  };
}

export function LastTurn(props: DeviceProps & { readonly seat: Seat }): JSX.Element {
  const { room, view, journal, seat } = props;
  const text = useText(deviceText).last;
  const { who } = useWords(view);
  const id = `device/shot/${seat}`;
  const taps = journal.notes[id] ?? [];
  const { view: own, play } = seatIn(room, seat);
  const key = taps.at(-1);
  const shot = key === undefined ? undefined : moveOf(own, "shoot", key);
  function line(): string {
    if (!moveOf(own, "shoot")) return text.noShot;
    if (key === undefined) return text.mayShoot;
    return shot ? text.willShoot({ name: who(key) }) : text.holdsFire;
  }
  const action = (
    <>
      <Strip lines={[line()]} isOpen isShort />
      <EndTurn
        label={text.end}
        isReady={key !== undefined}
        taps={taps.length}
        onEnd={() => void play(shot ?? { seat, type: "done" })}
      />
    </>
  );
  return (
    <InHand
      view={view}
      seat={seat}
      time="day"
      eyebrow={text.title}
      coverHint={text.why}
      hint={text.hint}
      action={action}
    >
      <NightNames view={view} hasNobody onTap={(tapped) => note(journal, id, [...taps, tapped])} />
    </InHand>
  );
}
