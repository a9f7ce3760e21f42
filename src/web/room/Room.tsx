import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { Lobby } from "../lobby/Lobby.tsx";
import { lazy } from "../look/lazy.tsx";
import { useSharedScale } from "../look/Screen.tsx";
import { useChanges } from "../look/shared.ts";
import { useIsWide } from "../look/useIsWide.ts";
import { Asking } from "./Asking.tsx";
import { Banners } from "./Banners.tsx";
import { Bar } from "./Bar.tsx";
import { useNotices, useRoomTime, useWakeLock } from "./hooks.ts";
import { type Inside, memberById, type Opened } from "./inside.ts";
import "./Room.css";

const Match = lazy(async () => (await import("./Match.tsx")).Match);
const Briefing = lazy(async () => (await import("../lobby/Briefing.tsx")).Briefing);
const Console = lazy(async () => (await import("../console/Console.tsx")).Console);
const Chat = lazy(async () => (await import("../chat/Chat.tsx")).Chat);
const Sheets = lazy(async () => (await import("../steering/Sheets.tsx")).Sheets);

/** The frame round everything that happens in a room. */
export function Room({ connection }: { readonly connection: Connection }): JSX.Element {
  const [opened, open] = useState<Opened | null>(null);
  const { me, room, view } = connection;
  // A large display that belongs to nobody is the table's.
  const isShared = useIsWide() && me.name === null && !me.narrator;
  useChanges(connection);
  useRoomTime(connection);
  useNotices(connection);
  useWakeLock();
  useSharedScale(isShared);
  // A new card matters more than whatever was being read.
  useLayoutEffect(() => open(null), [room.matches]);
  if (room.briefing || view) for (const part of [Match, Sheets]) part.preload();

  const inside = { connection, open };
  const stage = <Stage {...inside} isShared={isShared} />;
  return (
    <>
      <header class="frame">
        <Bar {...inside}>
          {room.settings.remote && <Chat connection={connection} isShared={isShared} />}
        </Bar>
        <Banners {...inside} />
      </header>
      {me.narrator ? <Console connection={connection}>{stage}</Console> : stage}
      {opened && <Sheets {...inside} opened={opened} />}
    </>
  );
}

function Stage(props: Inside & { readonly isShared: boolean }): JSX.Element {
  const { connection } = props;
  const { me, room, view } = connection;
  const wanted = memberById(connection, memberById(connection, me.id)?.asksFor ?? null);
  if (wanted) return <Asking connection={connection} owner={wanted} />;
  if (view) return <Match {...props} view={view} />;
  return room.briefing && room.table.deck ? <Briefing {...props} /> : <Lobby {...props} />;
}
