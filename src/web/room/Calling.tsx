import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { callingText } from "../../text/messages/calling.ts";
import type { Passing } from "../games/passing.ts";
import { beatNow, borrowersOf } from "../session/room.ts";
import { useText, withMessages } from "../ui/language.ts";
import { chime } from "../voice/chime.ts";

const files = import.meta.glob<Passing>("../games/*/Passing.tsx", { import: "passing" });

const ANSWERS = "main .picker-name, main .button";

interface Call {
  readonly id: string;
  /** The step waits on nobody by name, as at night, so everyone is called until they tap. */
  readonly isForAll: boolean;
}

/** It goes by what a shared phone goes by, which is public, and so is the same for every role. */
function callOf(connection: Connection, passing: Passing): Call | null {
  const { me, room, view } = connection;
  if (!view || view.result || room.paused || beatNow(connection)) return null;
  const seats = [me, ...borrowersOf(connection, me.id)].flatMap(({ seat }) => seat ?? []);
  const awaited = seats.filter((seat) => passing.isAwaited(view, seat));
  if (awaited.length > 0) return { id: `${room.era} ${view.phase} ${awaited}`, isForAll: false };
  const isForAll = !view.players.some((_, seat) => passing.isAwaited(view, seat));
  const isAsked = isForAll && seats.some((seat) => view.players[seat]?.alive);
  return isAsked ? { id: view.step, isForAll } : null;
}

interface CallingProps {
  readonly connection: Connection;
  readonly game: string;
}

/** Tells a player who is in another tab that the game waits for them. */
export function Calling({ connection, game }: CallingProps): null {
  const { title } = useText(callingText);
  const passing = usePassing(game);
  const isHidden = useIsHidden();
  const [tapped, setTapped] = useState<string>();
  const call = passing && callOf(connection, passing);
  const id = call?.isForAll && call.id === tapped ? undefined : call?.id;

  useEffect(() => {
    const note = ({ target }: Event): void => {
      if (target instanceof Element && target.closest(ANSWERS)) setTapped(id);
    };
    if (id) document.addEventListener("click", note);
    return () => document.removeEventListener("click", note);
  }, [id]);
  // Other effects wait for a paint, which a hidden tab puts off.
  useLayoutEffect(() => {
    if (!id || !isHidden) return undefined;
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [id, isHidden, title]);
  // One who sees the call and then leaves needs no bell.
  useLayoutEffect(() => {
    if (id && document.hidden) chime();
  }, [id]);
  return null;
}

function usePassing(game: string): Passing | undefined {
  const [passing, setPassing] = useState<Passing>();
  useEffect(() => {
    const loading = files[`../games/${game}/Passing.tsx`]?.();
    // The game goes on without it.
    if (loading) withMessages(loading).then(setPassing, () => {});
  }, [game]);
  return passing;
}

function useIsHidden(): boolean {
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = (): void => setHidden(document.hidden);
    update();
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isHidden;
}
