import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { ReversalView } from "../../games/reversal/types.ts";
import { roomText } from "../../text/app/room/index.ts";
import { deviceText } from "../../text/device/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { useRoomTime } from "../room/hooks.ts";
import { beatNow } from "../room/inside.ts";
import { TakeButton } from "./Cover.tsx";
import { GameScreen } from "./GameScreen.tsx";
import type { LocalRoom } from "./local-room.ts";

interface ReversalProps {
  readonly room: LocalRoom;
  /** The whole table's. */
  readonly view: ReversalView;
}

/** The table with no hand on it is the cover. Of two tables that wait on people, the first goes first. */
export function Reversal({ room, view }: ReversalProps): JSX.Element {
  const text = useText(deviceText).cover;
  const { carryOn } = useText(roomText);
  const [holder, setHolder] = useState<Seat | null>(null);
  const beat = beatNow(room.host)?.event;
  useRoomTime(room.host);
  // Everyone looks at a beat, so the hand that was open must not come back after it.
  useEffect(() => void (beat && setHolder(null)), [beat]);

  const people = [...view.players.keys()].filter((seat) => room.seat(seat));
  const isAlone = people.length === 1;
  const next = view.tables
    .map(({ awaited }) => awaited)
    .find((seat) => people.includes(seat ?? -1));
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
    if (typeof next !== "number" || next === shown) return null;
    const { name } = at(view.players, next);
    if (holder === null)
      return <TakeButton key={next} name={name} onTake={() => setHolder(next)} />;
    return (
      <Button kind="primary" onClick={() => setHolder(null)}>
        {text.hide}
      </Button>
    );
  }
  const docked = dock();
  return (
    <>
      <GameScreen room={room} as={isPrivate ? room.seat(shown) : undefined} beat={beat} />
      {docked && <footer class="dock device-dock">{docked}</footer>}
    </>
  );
}
