import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import { useNotices, useRoomTime, useWakeLock } from "../session/hooks.ts";
import { memberById, type Opened, type RoomProps } from "../session/room.ts";
import { lazy } from "../ui/lazy.tsx";
import { useSharedScale } from "../ui/Screen.tsx";
import { useChanges } from "../ui/shared.ts";
import { useIsWide } from "../ui/useIsWide.ts";
import { Asking } from "./Asking.tsx";
import { Banners } from "./Banners.tsx";
import { Bar } from "./Bar.tsx";
import "../ui/frame.css";

const Match = lazy(async () => (await import("./Match.tsx")).Match);
const Briefing = lazy(async () => (await import("../lobby/Briefing.tsx")).Briefing);
const Console = lazy(async () => (await import("../games/mafia/console/Console.tsx")).Console);
const Chat = lazy(async () => (await import("../chat/Chat.tsx")).Chat);
const Sheets = lazy(async () => (await import("../host/Sheets.tsx")).Sheets);

/** The frame round everything that happens in a room. */
export function Room({ connection }: { readonly connection: Connection }): JSX.Element {
  const [opened, open] = useState<Opened | null>(null);
  const { me, room, view } = connection;
  // A wide screen with no player of its own shows the shared view.
  const isShared = useIsWide() && me.name === null && !me.narrator;
  useChanges(connection);
  useRoomTime(connection);
  useNotices(connection);
  useWakeLock();
  useSharedScale(isShared);
  // A new card matters more than whatever was being read.
  useLayoutEffect(() => open(null), [room.matches]);
  if (room.briefing || view) for (const part of [Match, Sheets]) part.preload();

  const roomProps = { connection, open };
  const content = <Content {...roomProps} isShared={isShared} />;
  return (
    <>
      <header class="frame">
        <Bar {...roomProps}>
          {room.settings.remote && <Chat connection={connection} isShared={isShared} />}
        </Bar>
        <Banners {...roomProps} />
      </header>
      {me.narrator ? <Console connection={connection}>{content}</Console> : content}
      {opened && <Sheets {...roomProps} opened={opened} />}
    </>
  );
}

function Content(props: RoomProps & { readonly isShared: boolean }): JSX.Element {
  const { connection } = props;
  const { me, room, view } = connection;
  const wanted = memberById(connection, memberById(connection, me.id)?.asksFor ?? null);
  if (wanted) return <Asking connection={connection} owner={wanted} />;
  if (view) return <Match {...props} view={view} />;
  return room.briefing && room.table.deck ? <Briefing {...props} /> : <Lobby {...props} />;
}
