import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { appText } from "../../text/messages/app.ts";
import {
  beatNow,
  inPlay,
  isInCharge,
  localTime,
  memberById,
  type RoomProps,
} from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useSecondsUntil } from "../ui/Countdown.tsx";
import { useText } from "../ui/language.ts";
import { useAfter } from "../ui/useAfter.ts";

/** What is true of the room just now, and what this member can do about it. */
export function Banners({ connection, open }: RoomProps): JSX.Element {
  const text = useText(appText).room;
  const { me, room, status } = connection;
  const playing = inPlay(connection);
  const isLate = playing && me.name !== null && me.seat === null && !me.narrator;
  const isHostOverdue = room.takeOverAt !== null && connection.now() >= room.takeOverAt;
  const ifSteering = (label: string): string | null => (isInCharge(connection) ? label : null);
  return (
    <div class="banners" aria-live="polite">
      {isLate && !memberById(connection, me.id)?.sitsOut && <Banner>{text.watching}</Banner>}
      <MuteReminder key={room.matches} connection={connection} />
      <div class="banners-sudden">
        {status === "reconnecting" && <Banner urgent>{text.reconnecting}</Banner>}
        {room.skip && (
          <Banner urgent action={ifSteering(text.callOff)} onAct={() => connection.skip(null)}>
            {text.skipping} <Seconds until={localTime(connection, room.skip.at)} />
          </Banner>
        )}
        {playing && room.paused && (
          <Banner action={ifSteering(text.resume)} onAct={() => connection.pause(false)}>
            {text.paused}
          </Banner>
        )}
        {isHostOverdue && me.name !== null && !me.host && (
          <Banner action={text.takeOver} onAct={connection.takeOver}>
            {text.hostAway}
          </Banner>
        )}
        <SlowNight connection={connection} />
        {me.host && <SeatNews connection={connection} open={open} />}
      </div>
    </div>
  );
}

interface BannerProps {
  readonly urgent?: boolean;
  readonly action?: string | null;
  readonly onAct?: () => unknown;
  readonly children: ComponentChildren;
}

function Banner({ urgent, action, onAct, children }: BannerProps): JSX.Element {
  return (
    <div class={`banner ${urgent ? "urgent" : ""}`}>
      <p>{children}</p>
      {action && onAct && (
        <Button small onClick={() => attempt(onAct)}>
          {action}
        </Button>
      )}
    </div>
  );
}

function Seconds({ until }: { readonly until: number }): JSX.Element {
  return <strong aria-hidden="true">{useSecondsUntil(until)}</strong>;
}

/** The first seat that waits on the host: one that a new device asks for, or one left empty. */
function SeatNews({ connection, open }: RoomProps): JSX.Element | null {
  const text = useText(appText).room;
  const { room, view } = connection;
  const asked = room.members.find(({ id }) => room.members.some(({ asksFor }) => asksFor === id));
  const empty = room.members.find(
    ({ left, seat }) => left && seat !== null && inPlay(connection) && view?.players[seat]?.alive,
  );
  const member = asked ?? empty;
  if (!member) return null;
  return (
    <Banner action={text.decide} onAct={() => open({ type: "member", id: member.id })}>
      {(asked ? text.asksFor : text.hasLeft)({ name: member.name ?? "" })}
    </Banner>
  );
}

/** Long enough for the table to have been told why it waits, and to have mended that itself. */
const NIGHT_PATIENCE_MS = 40_000;

/** Offers the host the end of a night that drags. It tells them nothing of whom it waits for. */
function SlowNight({ connection }: { readonly connection: Connection }): JSX.Element | null {
  const text = useText(appText).room;
  const { me, room } = connection;
  const isRunning = !room.paused && !beatNow(connection) && room.narrator === null;
  const night = room.clocks.find(({ phase, totalMs }) => phase === "night" && totalMs === null);
  const step = isRunning && me.host ? night?.step : undefined;
  const isSlow = useAfter(NIGHT_PATIENCE_MS, step);
  if (!isSlow || step === undefined || room.skip) return null;
  return (
    <Banner action={text.endWait} onAct={() => connection.skip(step)}>
      {text.dragging}
    </Banner>
  );
}

function MuteReminder({ connection }: { readonly connection: Connection }): JSX.Element | null {
  const text = useText(appText).room;
  const [isMuted, setIsMuted] = useState(false);
  const isGhost = connection.me.channels.speak.includes("ghosts");
  if (!isGhost || isMuted || beatNow(connection)) return null;
  return (
    <Banner action={text.muted} onAct={() => setIsMuted(true)}>
      {text.mute}
    </Banner>
  );
}
