import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { ReversalView } from "../../../games/reversal/types.ts";
import { appText } from "../../../text/messages/app.ts";
import { deviceText } from "../../../text/messages/device.ts";
import type { LocalRoom } from "../../session/device/local-room.ts";
import { useRoomTime } from "../../session/hooks.ts";
import { beatNow } from "../../session/room.ts";
import { attempt } from "../../ui/attempt.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { usePageClass } from "../../ui/page-class.ts";
import { TakeButton } from "../Cover.tsx";
import { GameScreen } from "../GameScreen.tsx";
import { usePutDown } from "../usePutDown.ts";
import "./OneDevice.css";

interface ReversalProps {
  readonly room: LocalRoom;
  /** The public view, with no hand in it. */
  readonly view: ReversalView;
}

/** Between turns the device shows the public table, so it is safe to pass. */
export function ReversalOnDevice({ room, view }: ReversalProps): JSX.Element {
  const text = useText(deviceText).cover;
  const { carryOn } = useText(appText).room;
  const [holder, setHolder] = useState<Seat | null>(null);
  const beat = beatNow(room.host)?.event;
  useRoomTime(room.host);
  usePutDown(holder !== null, () => setHolder(null));
  // Everyone looks at a beat, so the hand that was open must not come back after it.
  useEffect(() => {
    if (beat) setHolder(null);
  }, [beat]);

  const people = [...view.players.keys()].filter((seat) => room.seat(seat));
  const isAlone = people.length === 1;
  const called = useRef<Seat | undefined>(undefined);
  const next = whoIsNext(view, people, called.current);
  called.current = next;
  const shown = isAlone ? at(people, 0) : holder;
  const isPrivate = shown !== null && (isAlone || !(beat || view.result));

  function dock(): JSX.Element | null {
    if (beat) {
      return (
        <Button small icon="skip" onClick={() => attempt(room.host.carryOn)}>
          {carryOn}
        </Button>
      );
    }
    if (next === undefined || next === shown) return null;
    const { name } = at(view.players, next);
    if (holder === null)
      return <TakeButton key={next} name={name} onTake={() => setHolder(next)} />;
    return (
      <Button kind="primary" onClick={() => setHolder(null)}>
        {text.hide({ name })}
      </Button>
    );
  }
  const docked = dock();
  usePageClass(docked !== null && "rev-docked");
  return (
    <>
      <GameScreen room={room} as={isPrivate ? room.seat(shown) : undefined} beat={beat} />
      {docked && <footer class="dock device-dock">{docked}</footer>}
    </>
  );
}

/**
 * Two tables take turns with the device. One who has been called keeps it until they have moved.
 */
function whoIsNext(view: ReversalView, people: Seat[], called?: Seat): Seat | undefined {
  const awaited = view.tables
    .toSorted((a, b) => a.turns - b.turns)
    .flatMap((table) => table.awaited ?? [])
    .filter((seat) => people.includes(seat));
  return awaited.find((seat) => seat === called) ?? awaited[0];
}
