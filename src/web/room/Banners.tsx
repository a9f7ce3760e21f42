import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { appText } from "../../text/messages/app.ts";
import {
  beatNow,
  borrowersOf,
  inPlay,
  isInCharge,
  localTime,
  memberById,
  type RoomProps,
} from "../session/room.ts";
import { useSecondsUntil } from "../ui/Countdown.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Banner } from "./Banner.tsx";

const HostBanners = lazy(async () => (await import("./HostBanners.tsx")).HostBanners);

/** What is true of the room just now, and what this member can do about it. */
export function Banners({ connection, open }: RoomProps): JSX.Element {
  const text = useText(appText).room;
  const { me, room, status } = connection;
  const playing = inPlay(connection);
  const lends = borrowersOf(connection, me.id).some(({ seat }) => seat !== null);
  const isLate = playing && !lends && me.name !== null && me.seat === null && !me.narrator;
  const isHostOverdue = room.takeOverAt !== null && connection.now() >= room.takeOverAt;
  const ifSteering = (label: string): string | null => (isInCharge(connection) ? label : null);
  return (
    <div class="banners" aria-live="polite">
      {isLate && !memberById(connection, me.id)?.sitsOut && <Banner>{text.watching}</Banner>}
      {/* A shared phone's call may be a living player's too. */}
      {!lends && <MuteReminder key={room.matches} connection={connection} />}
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
        {me.host && <HostBanners connection={connection} open={open} />}
      </div>
    </div>
  );
}

function Seconds({ until }: { readonly until: number }): JSX.Element {
  return <strong aria-hidden="true">{useSecondsUntil(until)}</strong>;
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
