import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { Hand } from "../games/index.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import { useNotices, useRoomTime, useWakeLock } from "../session/hooks.ts";
import { borrowersOf, inPlay, memberById, type Opened, type RoomProps } from "../session/room.ts";
import { lazy } from "../ui/lazy.tsx";
import { useSharedScale } from "../ui/Screen.tsx";
import { useSeatNumbers } from "../ui/seat-numbers.ts";
import { useChanges } from "../ui/shared.ts";
import { useIsWide } from "../ui/useIsWide.ts";
import { Banners } from "./Banners.tsx";
import { Bar } from "./Bar.tsx";
import { usePause } from "./usePause.ts";
import "../ui/frame.css";

const Asking = lazy(async () => (await import("./Asking.tsx")).Asking);
const Match = lazy(async () => (await import("./Match.tsx")).Match);
const Briefing = lazy(async () => (await import("../lobby/Briefing.tsx")).Briefing);
const Console = lazy(async () => (await import("../games/mafia/console/Console.tsx")).Console);
const Chat = lazy(async () => (await import("../chat/Chat.tsx")).Chat);
const Calling = lazy(async () => (await import("./Calling.tsx")).Calling);
const Lending = lazy(async () => (await import("../lending/Lending.tsx")).Lending);
const Sheets = lazy(async () => (await import("../host/Sheets.tsx")).Sheets);

/** The frame round everything that happens in a room. */
export function Room({ connection }: { readonly connection: Connection }): JSX.Element {
  const [opened, open] = useState<Opened | null>(null);
  // While this phone goes from seat to seat: whose view is on it.
  const [shown, show] = useState<Connection | null>(null);
  const { me, room, view } = connection;
  // A wide screen with no player of its own shows the shared view.
  const isShared = useIsWide() && me.name === null && !me.narrator;
  useChanges(connection);
  useRoomTime(connection);
  useNotices(connection);
  useWakeLock();
  useSharedScale(isShared);
  useSeatNumbers(room.settings.seatNumbers);
  // A new card matters more than whatever was being read.
  useLayoutEffect(() => open(null), [room.matches]);
  if (room.briefing || view) for (const part of [Match, Sheets]) part.preload();

  const roomProps = { connection, open };
  const borrowers = borrowersOf(connection, me.id);
  const isElsewhere = (memberById(connection, me.id)?.borrows ?? null) !== null;
  const isPassed = view !== null && (shown !== null || borrowers.some(({ seat }) => seat !== null));
  const isLending = !me.narrator && (isPassed || isElsewhere || borrowers.length > 0);
  const isCovered = isLending && (isPassed || isElsewhere);
  // Seats may change hands during a pause, which is often what it is for.
  const isAsking = (memberById(connection, me.id)?.asksFor ?? null) !== null;
  usePause(room.paused && inPlay(connection) && !isElsewhere && !isAsking);
  const talker = isCovered ? shown : connection;
  const content = !isCovered && <Content {...roomProps} isShared={isShared} />;
  const matchScreen = (seen: Connection, hand?: Hand): JSX.Element => (
    <Match {...roomProps} shown={seen} hand={hand} isShared={false} />
  );
  return (
    <>
      <header class="frame">
        <Bar {...roomProps}>
          {room.settings.remote && talker && (
            <Chat
              key={shown && `seat ${shown.view?.you}`}
              connection={talker}
              isShared={isShared}
            />
          )}
        </Bar>
        <Banners {...roomProps} />
      </header>
      {me.narrator ? <Console connection={connection}>{content}</Console> : content}
      {isLending && (
        <Lending connection={connection} isPassed={isPassed} onShow={show}>
          {matchScreen}
        </Lending>
      )}
      {view && me.name !== null && !me.narrator && (
        <Calling key={view.game} connection={connection} game={view.game} />
      )}
      {opened && <Sheets {...roomProps} opened={opened} />}
    </>
  );
}

function Content(props: RoomProps & { readonly isShared: boolean }): JSX.Element {
  const { connection } = props;
  const { me, room, view } = connection;
  const wanted = memberById(connection, memberById(connection, me.id)?.asksFor ?? null);
  if (wanted) return <Asking connection={connection} owner={wanted} />;
  if (view) return <Match {...props} shown={connection} />;
  return room.briefing && room.table.deck ? <Briefing {...props} /> : <Lobby {...props} />;
}
