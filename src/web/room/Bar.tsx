import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { appText } from "../../text/messages/app.ts";
import { Logo } from "../art/Logo.tsx";
import { GuideButton } from "../games/GuideButton.tsx";
import { beatNow, borrowersOf, isInCharge, localTime, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Countdown } from "../ui/Countdown.tsx";
import { useText } from "../ui/language.ts";

interface BarProps extends RoomProps {
  /** A row of its own on a phone, and the middle of the bar on a wide screen. */
  readonly children: ComponentChildren;
}

export function Bar({ connection, open, children }: BarProps): JSX.Element {
  const text = useText(appText).room;
  const { code, room } = connection;
  const isBeat = beatNow(connection) !== undefined;
  return (
    <div class="bar">
      <Button
        kind="quiet"
        small
        class="bar-code"
        aria-label={text.roomCode({ code })}
        onClick={() => open({ type: "invite" })}
      >
        <Logo />
        {code}
      </Button>
      {!isBeat && <Clocks connection={connection} />}
      {/* Up here, so that a tap which comes too late cannot land on the next step's button. */}
      {isBeat && isInCharge(connection) && (
        <Button
          kind="quiet"
          small
          class="bar-skip"
          icon="skip"
          onClick={() => attempt(connection.carryOn)}
        >
          {text.carryOn}
        </Button>
      )}
      <GuideButton
        key={room.matches}
        rules={room.rules}
        players={connection.view?.players.length}
      />
      <IconButton icon="menu" label={text.menu} onClick={() => open({ type: "menu" })} />
      {children}
    </div>
  );
}

/** A player sees their own table's timer, and everyone else sees them all. */
function Clocks({ connection }: { readonly connection: Connection }): JSX.Element | null {
  const text = useText(appText).room;
  const { me, room } = connection;
  const timed = room.clocks.filter(({ totalMs }) => totalMs !== null);
  const here = [me, ...borrowersOf(connection, me.id)].map(({ seat }) => seat);
  const mine = timed.filter(({ seats }) => seats.some((seat) => here.includes(seat)));
  if (timed.length === 0) return null;
  return (
    <div class="bar-clock">
      {(mine.length > 0 ? mine : timed).map(({ step, endsAt, leftMs }) => (
        <Countdown key={step} endsAt={localTime(connection, endsAt ?? 0)} pausedMs={leftMs} />
      ))}
      {isInCharge(connection) && !room.paused && (
        <IconButton
          icon="pause"
          label={text.pause}
          onClick={() => attempt(() => connection.pause())}
        />
      )}
    </div>
  );
}
